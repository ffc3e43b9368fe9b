"""Reads a program's answer from its output, at the place that a sample of its runs shows."""

import re
from functools import partial
from time import process_time
from typing import NamedTuple

from twostars.check import values
from twostars.check.harness.protocol import Run
from twostars.check.oracle import Case
from twostars.check.outline import Outline, Printed
from twostars.check.places import Choice, Chooser, Sample
from twostars.check.values import HOLE, Line

Pointer = int | str  # a line's number, negative from the end, or some of its text

_MOST_SMALL, _MOST_REAL, _MOST_NOVEL = 12, 6, 8  # runs in the sample
_OTHER_SECONDS = 2.0  # for working out the other part's answers
_AT_ONCE, _SOON = 0.01, 0.05  # seconds that a run goes on for, after a cue
_SOMETIMES = 0.4  # of the inputs
_ALIKE = 0.7  # the logarithm of a factor of two


class Found(NamedTuple):
    value: str | None = None  # None: it printed no answer
    row: int | None = None
    sure: bool = False  # it is the answer even though the run did not come to its end


class Reader:
    def __init__(self, part: int, parts: int, pointer: Pointer | None, claimed: bool):
        """`claimed` is whether the visitor says that this part is attempted."""
        self._part, self._last_part = part, part == parts
        self._pointer, self.claimed = pointer, claimed
        self._sample: dict[str, tuple[Case, Printed]] = {}
        self._others: dict[str, str | None] = {}
        self._other_seconds = 0.0
        self._other_is_list: bool | None = None
        self._outline = Outline([])
        self._chooser = Chooser(self._outline, [], part, self._last_part)
        self.choice = Choice()

    @property
    def has_place(self) -> bool:
        return bool(self.choice.place and not self.choice.rival)

    @property
    def sees_other_part(self) -> bool:
        return self._chooser.sees_other_part

    def printed(self, case: Case, run: Run) -> Printed:
        output, whole = run["output"], run["ending"] == "finished"
        lines = values.lines(output, run.get("sites", []), case.expected, case.picture)
        if self._pointer is None:
            mine = [x for x in lines if x.part or not self._is_others(case, output[x.row])]
            return Printed(mine, whole)
        rows = [row for row, text in enumerate(output) if text.strip()]
        if isinstance(self._pointer, str):
            rows = [row for row in rows if self._pointer in output[row]][-1:]
        elif self._pointer > 0:
            rows = rows[self._pointer - 1 :][:1]
        else:
            rows = rows[self._pointer :][:1] if whole and -self._pointer <= len(rows) else []
        pointed = [line for line in lines if line.row in rows]
        pointed = [line for line in pointed if line.part != 3 - self._part] or pointed
        return Printed([line._replace(site="pointed", part=None) for line in pointed[-1:]], whole)

    def learn(self, case: Case, printed: Printed) -> bool:
        """Returns whether earlier runs may now be read differently."""
        alike = sum(known.real == case.real for known, _ in self._sample.values())
        room = _MOST_REAL if case.real else _MOST_SMALL
        room += _MOST_NOVEL * (not self._outline.knows(printed))
        if (alike >= room and case.text not in self._sample) or (case.rarity and case.size):
            return False
        if not printed.lines:
            return False
        self._sample[case.text] = case, printed
        samples = [Sample(known, partial(self._other, known)) for known, _ in self._sample.values()]
        self._outline = Outline([each for _, each in self._sample.values()])
        self._chooser = Chooser(self._outline, samples, self._part, self._last_part)
        self.choice = self._chosen()
        return True

    def read(self, case: Case, printed: Printed) -> Found:
        if case.picture and self._pointer is None:  # whoever looks at the frames would find it
            for frame in printed.lines:
                if frame.values == [case.expected]:
                    return Found(case.expected, frame.row, True)
        place = self.choice.place
        if not place or not (line := self._outline.line(place.slot, printed)):
            return Found()
        value = line.values[min(max(place.column, -len(line.values)), len(line.values) - 1)]
        return Found(case.expected if case.expected in line.others else value, line.row, True)

    def cues(self, case: Case) -> list[tuple[str, float]]:
        """Lines after which there may be no need to wait, since what follows is the next part."""
        label = f"(?i)(?:{values.LABELS[self._part]})"
        cues = [(f"{label}.*{values.pattern(case.expected)}", _AT_ONCE)]
        place = self.choice.place
        if place and not place.slot.looped and not self._last_part and self._pointer is None:
            cues.append((_like(place.slot.first, label), _SOON))
        return cues

    def _chosen(self) -> Choice:
        if self._pointer is None:
            choice = self._chooser.choice(self.claimed)
        else:
            choice = self._chooser.pointed()
        place = choice.place
        if not place or choice.basis != "last":
            return choice if choice.firm or self.claimed else Choice()
        ends = any(printed.whole for _, printed in self._sample.values())
        if not ends and place.attempts != "ours":  # these need not be its last values
            return Choice()
        if place.slot.looped and not self.claimed and place.right < _SOMETIMES:
            return Choice()  # the end of a loop that is hardly ever right is a debug print
        likely = place.distance < _ALIKE and not place.nearer_other and not place.constant
        return choice if choice.firm or self.claimed or likely else Choice()

    def _is_others(self, case: Case, text: str) -> bool:
        """Whether it is a list such as 6,1, where only the other part's answer is one."""
        if not values.is_list(text) or not values.is_number(case.expected):
            return False
        if self._other_is_list is None:
            self._other_is_list = values.is_list(case.other_answer() or "")
        return self._other_is_list

    def _other(self, case: Case) -> str | None:
        """It may be slow to work out, so only so many are."""
        if case.text not in self._others:
            began = process_time()
            other = case.other_answer() if self._other_seconds < _OTHER_SECONDS else None
            self._other_seconds += process_time() - began
            if other and values.kind(other) != values.kind(case.expected):
                other, self._other_seconds = None, _OTHER_SECONDS
            self._others[case.text] = other
        return self._others[case.text]


def pointers(output: list[str]) -> dict[int, Pointer]:
    """For each row that is not blank, the pointer that is likeliest to find it in another run."""
    shown = {row: line for row, line in enumerate(output) if line.strip()}
    pointed: dict[int, Pointer] = {}
    for index, (row, line) in enumerate(shown.items()):
        words = re.split(r"-?\d|(?<=[:=])", line)[0].strip()
        unique = len(words) > 1 and sum(words in other for other in shown.values()) == 1
        if unique and words != line.strip():
            pointed[row] = words
        else:
            pointed[row] = index + 1 if index < len(shown) / 2 - 1 else index - len(shown)
    return pointed


def _like(line: Line, label: str) -> str:
    """A regular expression for lines of this one's form."""
    if line.part and not line.headed:
        return rf"{label}.*\w"
    words = re.findall(r"[^\W\d]+", line.shape.replace(HOLE, " "))
    return ".*".join(words) or r"^\W*[\w,]+\W*$"
