"""LAN Party: the computers that can join a group are the neighbours that its members share."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text

from .meta import GROUPS


class Network(NamedTuple):
    """A set of computers is an integer, with a bit for each name."""

    names: list[str]  # in order
    linked: list[int]

    def password(self, group: int) -> str:
        return ",".join(self.names[computer] for computer in members(group))


def parse(text: Text) -> Network:
    links = text.each("{first_name:[a-z][a-z]}-{second_name:[a-z][a-z]}")
    text.check(links, lambda link: link[0] != link[1], "two different computers")
    names = sorted({name for link in links for name in link})
    number = {name: index for index, name in enumerate(names)}
    linked = [0] * len(names)
    for one, other in links:
        linked[number[one]] |= 1 << number[other]
        linked[number[other]] |= 1 << number[one]
    return Network(names, linked)


def part1(network: Network) -> int:
    return sum(count for _, count in triangles(network, chiefs(network)))


def part2(network: Network) -> str:
    return the_largest(network, parties(network))


def chiefs(network: Network) -> list[int]:
    return [computer for computer, name in enumerate(network.names) if name.startswith("t")]


def triangles(network: Network, wanted: list[int]) -> Iterator[tuple[int, int]]:
    """Each wanted computer, with how many sets of three hold it but no earlier one."""
    done = 0
    for computer in wanted:
        near = network.linked[computer] & ~done
        yield (
            computer,
            sum((network.linked[other] & near).bit_count() for other in members(near)) // 2,
        )
        done |= 1 << computer


def parties(network: Network) -> Iterator[int]:
    """Groups that are all linked, each at least as large as any before. All the largest come."""
    linked, record, budget = network.linked, 0, iter(range(GROUPS.most))
    for first in tracked(range(len(linked))):
        waiting = [(1 << first, linked[first] >> first << first)]
        while waiting:
            group, joinable = waiting.pop()
            if next(budget, None) is None:
                raise GROUPS.error()
            if (group | joinable).bit_count() < record:
                continue
            if not joinable:
                record = group.bit_count()
                yield group
                continue
            # A group of the pivot's neighbours alone could still take the pivot in.
            pivot = max(members(joinable), key=lambda one: (linked[one] & joinable).bit_count())
            for computer in members(joinable & ~linked[pivot]):
                waiting.append((group | 1 << computer, joinable & linked[computer]))
                joinable ^= 1 << computer


def the_largest(network: Network, groups: Iterable[int]) -> str:
    best = rival = 0
    for group in groups:
        if group.bit_count() >= best.bit_count():
            best, rival = group, best
    if best.bit_count() == rival.bit_count():
        both = f"{network.password(rival)} and {network.password(best)}"
        raise NoAnswer(f"No group is the largest: {both} are the same size.")
    return network.password(best)


def members(group: int) -> Iterator[int]:
    while group:
        yield (group & -group).bit_length() - 1
        group &= group - 1
