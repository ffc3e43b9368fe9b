"""Groups of packages with one weight. Packages are always listed heaviest first."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

Group = tuple[int, ...]


class Packer(NamedTuple):
    share: int  # what each group weighs
    tries: Iterator[int]  # one is taken for each selection, and it raises when they run out

    def choices(self, packages: Group, size: int, weight: int) -> Iterator[Group]:
        """Each different way for so many of the packages to have a weight."""
        sums, end = [0, *accumulate(packages)], len(packages)
        waiting: list[tuple[Group, int, int]] = [((), 0, weight)]
        while waiting:
            chosen, start, lacking = waiting.pop()
            next(self.tries)
            places = size - len(chosen)
            if not places:
                if not lacking:
                    yield chosen
                continue
            lightest_rest = sums[end] - sums[end - places + 1]
            for at in range(start, end - places + 1):
                if sums[at + places] - sums[at] < lacking:
                    break
                package = packages[at]
                is_repeat = at > start and package == packages[at - 1]
                if package + lightest_rest <= lacking and not is_repeat:
                    waiting.append(((*chosen, package), at + 1, lacking - package))

    def split(self, packages: Group) -> list[Group] | None:
        """All the packages in groups, if that can be done. The heaviest must be in one of them."""
        if sum(packages) <= self.share:
            return [packages] if packages else []
        heaviest, rest = packages[0], packages[1:]
        for size in range(len(rest)):
            for mates in self.choices(rest, size, self.share - heaviest):
                if (others := self.split(without(rest, mates))) is not None:
                    return [(heaviest, *mates), *others]
        return None


def without(packages: Iterable[int], taken: Group) -> Group:
    return tuple(sorted((Counter(packages) - Counter(taken)).elements(), reverse=True))
