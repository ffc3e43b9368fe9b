"""The form of a program's output, from several runs: which lines it prints, in which order.

Nothing here looks at a right answer.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from twostars.check.values import Line

Family = tuple[str, int | None]  # what printed a line, or else its shape; and its label
Key = tuple[Family, int]  # and which of that family's lines it is

_LOOP = 3  # lines of one family in a run


class Printed(NamedTuple):
    lines: list[Line]
    whole: bool  # the run came to its end


class Slot:
    """One line of the output, as it recurs from run to run."""

    def __init__(self, first: Line, looped: bool):
        self.first = first
        self.looped = looped  # it is the last of many, which differ
        self.keys: set[Key] = set()
        self.lines: dict[int, Line] = {}  # by the run's index

    @property
    def part(self) -> int | None:
        labels = {line.part for line in self.lines.values()}
        return labels.pop() if len(labels) == 1 else None

    def varying(self) -> list[int]:
        """The columns whose values differ from run to run. The last is -1."""
        rows = [line.values for line in self.lines.values()]
        width = min(map(len, rows))
        same_width = width == max(map(len, rows))
        columns = [*range(width - 1), -1] if same_width else [0, -2, -1][-1 if width < 2 else 0 :]
        return [c for c in columns if len(rows) < 2 or len({row[c] for row in rows}) > 1]


class Outline:
    def __init__(self, runs: list[Printed]):
        self._looped, self._repeated = _loops(runs)
        self.slots: list[Slot] = []
        keyed = [self._keyed(run.lines) for run in runs]
        for index in sorted(range(len(runs)), key=lambda i: (not runs[i].whole, -len(keyed[i]))):
            at = 0
            for key, slot in self._aligned(keyed[index], runs[index].whole).items():
                if not slot:
                    slot = Slot(keyed[index][key], key[0] in self._looped and key[1] == 0)
                    self.slots.insert(at, slot)
                slot.keys.add(key)
                slot.lines[index] = keyed[index][key]
                at = self.slots.index(slot) + 1

    def line(self, slot: Slot, run: Printed) -> Line | None:
        keyed = self._keyed(run.lines)
        aligned = self._aligned(keyed, run.whole)
        line = next((keyed[key] for key in keyed if aligned[key] is slot), None)
        still_looping = slot.looped and not run.whole and line is run.lines[-1] if line else False
        return None if still_looping else line

    def knows(self, run: Printed) -> bool:
        return all(self._aligned(self._keyed(run.lines), run.whole).values())

    def _keyed(self, lines: list[Line]) -> dict[Key, Line]:
        """A loop's lines are reduced to its last."""
        keyed: dict[Key, Line] = {}
        counts = Counter[Family]()
        # With no site to go by, the answers may look just like the loop's lines before them.
        closing = [line for line in lines[-2:] if not line.site and line.bare]
        for line in lines:
            family = _family(line)
            if family in self._looped and line in closing:
                keyed[family, line.row - lines[-1].row - 1] = line
            elif family in self._looped or family in self._repeated:
                keyed.pop((family, 0), None)
                keyed[family, 0] = line
            else:
                keyed[family, counts[family]] = line
                counts[family] += 1
        return keyed

    def _aligned(self, keyed: dict[Key, Line], whole: bool) -> dict[Key, Slot | None]:
        """Each line's slot. One from another branch of the program takes the slot left empty."""
        aligned = {key: next((s for s in self.slots if key in s.keys), None) for key in keyed}
        for position, (key, line) in enumerate(keyed.items()):
            if not aligned[key] and whole and key[0] not in self._looped:
                fitting = [self.slots[position]] if len(keyed) == len(self.slots) else []
                fitting += [slot for slot in self.slots if slot.first.shape == line.shape]
                empty = (slot for slot in fitting if slot not in aligned.values())
                aligned[key] = next((slot for slot in empty if not slot.looped), None)
        return aligned


def _family(line: Line) -> Family:
    return line.site or line.shape, line.part if line.bare else None


def _loops(runs: list[Printed]) -> tuple[set[Family], set[Family]]:
    """The families whose lines come from a loop: those that differ, and those that repeat."""
    seen: defaultdict[Family, list[list[Line]]] = defaultdict(list)
    counts: defaultdict[Family, set[int]] = defaultdict(set)
    for run in runs:
        families: defaultdict[Family, list[Line]] = defaultdict(list)
        for line in run.lines:
            families[_family(line)].append(line)
        for family, lines in families.items():
            seen[family].append(lines)
            counts[family] |= {len(lines)} if run.whole else set()
    looped, repeated = set(), set()
    for family, groups in seen.items():
        longest = max(groups, key=len)
        alike = Counter(line.shape for line in longest).most_common(1)[0][1]
        if all(line.values == lines[0].values for lines in groups for line in lines):
            repeated.add(family)
        elif alike >= _LOOP or len(counts[family]) > 1:
            looped.add(family)
    return looped, repeated
