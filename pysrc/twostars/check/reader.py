"""Learns where a script prints its answer.

Every value in the output has several places: "second line", "last line", "first line that looks
like this one". A place earns trust each time that it holds the right answer, by as much as that
answer is unlikely to be there by chance. Labels decide where there are any, and until a place is
trusted the reader guesses as a person would.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from twostars.check import values
from twostars.check.harness.protocol import GAP, Run
from twostars.check.oracle import Case
from twostars.check.values import Line

Pointer = int | str  # a line's number, negative from the end, or some of its text
Place = tuple[str, int, int]  # a line's shape or "", which such line, which value; negative is back

_TRUSTED, _SETTLED = 1, 4
_CHATTER = re.compile(
    r"\b(?:load|read|pars|debug|process|check(?!sum)|start|running|trying|input|took|elapsed|"
    r"lines\b|len\b|length|size\b|done\b|finished)",
    re.IGNORECASE,
)
_AT_ONCE, _SOON, _LATER = 0.01, 0.05, 0.3  # seconds that a run goes on for, after a cue


class Found(NamedTuple):
    value: str | None  # None: the script printed no answer
    sure: bool  # by a label or a trusted place, not by a guess


class Reader:
    def __init__(self, part: int, pointer: Pointer | None):
        self._part, self._pointer = part, pointer
        self._own: defaultdict[Place, dict[str, float]] = defaultdict(dict)
        self._other: defaultdict[Place, dict[str, float]] = defaultdict(dict)
        self._places: set[Place] = set()
        self._others_places: set[Place] = set()
        self._settled, self._runs = False, 0

    @property
    def trusts(self) -> bool:
        return bool(self._places)

    @property
    def saw_other_part(self) -> bool:
        return bool(self._others_places)

    def lines(self, case: Case, run: Run) -> list[Line]:
        found = values.lines(run["output"], case.expected, case.picture)
        if self._pointer is None:
            return found
        rows = [row for row, text in enumerate(run["output"]) if text.strip()]
        if isinstance(self._pointer, str):
            rows = [row for row in rows if self._pointer in run["output"][row]][-1:]
        else:
            start = self._pointer - (self._pointer > 0)
            rows = rows[start:][:1] if start >= -len(rows) else []
        return [line for line in found if line.row in rows and line.part != 3 - self._part] or [
            line for line in found if line.row in rows
        ]

    def learn(self, case: Case, run: Run, lines: list[Line]) -> bool:
        """Returns whether earlier runs may now be read differently."""
        if self._settled:
            return False
        other = self._other_answer(case)
        if other == case.expected:  # which part this value is for, nothing can tell
            return False
        self._runs += 1
        for place, value, _ in _placed(self._eligible(lines), run):
            if value == case.expected:
                self._own[place][value] = _weight(value)
        for place, value, _ in _placed(lines, run):
            if other and value == other:
                self._other[place][value] = _weight(value)
        self._places, self._others_places = _best(self._own), _best(self._other)
        self._settled = len(self._places) <= 8 and any(
            sum(self._own[place].values()) >= _SETTLED for place in self._places
        )
        return True

    def read(self, case: Case, run: Run, lines: list[Line]) -> Found:
        """The script's answer, which is ours if that can fairly be read into its output."""
        eligible, whole = self._eligible(lines), run["ending"] == "finished"
        placed = list(_placed(eligible, run))
        held = {place: value for place, value, _ in placed if place in self._places}
        if self._is_there(case.expected, eligible, list(held.values()), whole):
            return Found(case.expected, True)
        if self._pointer is not None:
            sure = whole or isinstance(self._pointer, str) or self._pointer > 0
            return Found(lines[-1].values[-1] if lines and sure else None, sure and bool(lines))
        if labelled := [line for line in eligible if self._is_labelled(line)]:
            return Found(labelled[-1].values[-1], True)
        if forward := [place for place in self._places if place[1] >= 0]:
            held = {place: held[place] for place in forward if place in held}
        if held:
            return Found(Counter(held[place] for place in sorted(held)).most_common(1)[0][0], True)
        guess = None if self.trusts else self._guess(case, run, lines)
        # Where part 2 is known to be the second of two values, the first is part 1.
        first_of_two = self._part == 1 and {("", 1, 0), ("", -1, 0)} <= self._others_places
        return Found(guess, first_of_two and guess is not None)

    def cues(self, case: Case, hasty: bool) -> list[tuple[str, float]]:
        """Lines after which there is no need to wait. `hasty` adds those that may mislead."""
        answer = values.pattern(case.expected)
        distinct = _weight(case.expected) >= _TRUSTED
        label = f"(?i)(?:{values.LABELS[self._part]})"
        cues = [(f"{label}.*{answer}", _AT_ONCE)]
        if distinct:
            cues.append((answer, _SOON if self._part == 1 else _LATER))
        if hasty and self._part == 1:
            like = r"\d" if case.expected[-1].isdigit() else "[:=] *[A-Za-z]"
            cues += [(f"{label}.*{like}", _SOON), (r"^\W*[\w,]+\W*$", _LATER)]
            for shape, which, _ in self._places:
                if which == 0 and shape.startswith("None "):
                    words = map(re.escape, re.findall(r"[^\s\0]+", shape)[1:])
                    body = ".*".join(words)
                    cues.append((body or r"^\W*[\w,]+\W*$", _SOON))
            cues.append((r"[:=] *[\w,-]+ *$", _LATER))
        return sorted(set(cues))

    def _other_answer(self, case: Case) -> str | None:
        """It may be slow to work out, so not once it is plain that the output never holds it."""
        needed = not self.trusts and (self._other or self._runs < _SETTLED)
        return case.other_answer() if needed else None

    def _is_labelled(self, line: Line) -> bool:
        return line.part == self._part and line.bare and len(line.values) == 1

    def _eligible(self, lines: list[Line]) -> list[Line]:
        """Lines such as "Part 1: 42" leave no room for any other, unless they prove to be noise."""
        if labelled := [line for line in lines if self._is_labelled(line)]:
            if not all(line.shape.startswith("None") for line in labelled):
                return labelled
            return [line for line in lines if line.row >= labelled[0].row]  # under a heading
        return lines

    def _is_there(self, expected: str, lines: list[Line], held: list[str], whole: bool) -> bool:
        if expected in held:
            return True
        if self.trusts and held and _weight(expected) < _TRUSTED:
            return False
        if self.trusts:
            lines = [line for line in lines if line in lines[-2:] or line.part or line.announced]
        elif not whole and _weight(expected) < _TRUSTED:
            lines = [line for line in lines if line.part == self._part] or lines[-1:]
        return any(expected in line.values + line.others for line in lines)

    def _guess(self, case: Case, run: Run, lines: list[Line]) -> str | None:
        """Where a script that has never been right seems to put its answer."""
        if own := [line for line in lines if line.part == self._part]:
            return own[-1].values[-1]
        if case.picture and GAP in run["output"]:
            return None
        other, taken = self._other_answer(case), set[tuple[int, str]]()
        for place, value, line in _placed(lines, run):
            if place in self._others_places or (not taken and other and value == other):
                taken.add((line.row, value))
        repeats = Counter(line.shape for line in lines)
        left = []
        for line in lines:
            free = [value for value in line.values if (line.row, value) not in taken]
            if line.part or not free or (repeats[line.shape] > 2 and not line.announced):
                continue
            if len(free) < len(line.values) and not line.bare:
                continue
            alone = len(free) == 1 and not _CHATTER.search(line.shape)
            worked_out = line.shape.count("=") == 1 and re.search(r"\0.*= ?\0\W*$", line.shape)
            if line.announced or alone or worked_out:
                left.append((line, free[-1]))
        left = [entry for entry in left if entry[0].announced] or left
        if not 1 <= len(left) <= 2:
            return None
        return left[0 if self._part == 1 and not taken else -1][1]


def pointers(output: list[str]) -> list[tuple[str, Pointer]]:
    """Each line that is not blank, with the pointer that is likeliest to find it in another run."""
    shown = [line for line in output if line.strip()]
    pointed: list[tuple[str, Pointer]] = []
    for index, line in enumerate(shown):
        words = re.split(r"-?\d|(?<=[:=])", line)[0].strip()
        if words != line.strip() and len(words) > 1 and sum(words in s for s in shown) == 1:
            pointed.append((line, words))
        else:
            pointed.append((line, index + 1 if index < len(shown) / 2 - 1 else index - len(shown)))
    return pointed


def _placed(lines: list[Line], run: Run) -> Iterator[tuple[Place, str, Line]]:
    """Every value at each of its places. Output that was cut short has no end to count from."""
    totals, seen = Counter(line.shape for line in lines), Counter[str]()
    for index, line in enumerate(lines):
        which = [("", index), (line.shape, seen[line.shape])]
        if run["ending"] == "finished":
            which += [("", index - len(lines)), (line.shape, seen[line.shape] - totals[line.shape])]
        seen[line.shape] += 1
        for column, value in enumerate(line.values + line.others):
            for shape, row in which:
                yield (shape, row, column), value, line


def _best(hits: dict[Place, dict[str, float]]) -> set[Place]:
    scores = {place: sum(weights.values()) for place, weights in hits.items()}
    top = max(scores.values(), default=0)
    return {place for place, score in scores.items() if score >= max(_TRUSTED, 0.9 * top)}


def _weight(answer: str) -> float:
    return 0.1 if answer in ("0", "1") else {1: 0.3, 2: 0.5}.get(len(answer), 1)
