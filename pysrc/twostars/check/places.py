"""Chooses the place of a part's answer in an outline.

The form decides: a labelled line, else the last values printed. Right answers serve only to tell
which part a value is meant for, and which of a line's values is meant.
"""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import cached_property
from math import log
from statistics import median
from typing import Literal, NamedTuple

from twostars.check import pictures, values
from twostars.check.oracle import Case
from twostars.check.outline import Outline, Slot
from twostars.check.values import HOLE

Basis = Literal["pointer", "label", "last"]

_OFTEN, _ALWAYS = 0.4, 0.95  # shares of the inputs
_ALIKE = log(3)
_DEFAULTS = ("0", "1", "-1")  # what a fault may give for every input
_WORKED_OUT = re.compile(
    rf"^[^:=>]*(?::|=+>?|->|\bis|\bwas) ?{HOLE}\W*$|[*+x] ?{HOLE} ?=+ ?{HOLE}\W*$"
)


class Sample(NamedTuple):
    case: Case
    other: Callable[[], str | None]  # the other part's answer, if that is known and of our kind


class Place:
    """One value of a slot's line."""

    def __init__(self, slot: Slot, column: int, samples: list[Sample]):
        self.slot, self.column = slot, column
        self._seen = [(line.values[column], samples[i]) for i, line in slot.lines.items()]
        varied = len({sample.case.expected for _, sample in self._seen}) > 1
        self.value = self._seen[0][0]
        self.constant = varied and all(v == self.value != pictures.OTHER for v, _ in self._seen)

    @cached_property
    def attempts(self) -> Literal["ours", "other"] | None:
        """The part whose answer it follows closely, on inputs where the two answers differ."""
        rows = [(v, s.case, s.other()) for v, s in self._seen if s.other() != s.case.expected]
        ours = _share([(_follows(v, case.expected, o), case.expected, case) for v, case, o in rows])
        other = _share([(_follows(v, o, case.expected), o, case) for v, case, o in rows if o])
        if max(ours, other) < _OFTEN or max(ours, other) < 2 * min(ours, other):
            return None
        return "ours" if ours > other else "other"

    @cached_property
    def right(self) -> float:
        return _share([(v == s.case.expected, s.case.expected, s.case) for v, s in self._seen])

    @cached_property
    def distance(self) -> float:
        return median(_distance(v, s.case.expected) for v, s in self._largest)

    @property
    def nearer_other(self) -> bool:
        apart = [_distance(v, other) for v, s in self._largest if (other := s.other())]
        return bool(apart) and median(apart) < self.distance

    @property
    def shares_kind(self) -> bool:
        return any(sample.other() for _, sample in self._seen)

    @property
    def _largest(self) -> list[tuple[str, Sample]]:
        return [(value, sample) for value, sample in self._seen if sample.case.real] or self._seen


class Choice(NamedTuple):
    place: Place | None = None
    basis: Basis = "last"
    firm: bool = True  # or it is only where the answer would be, if the part is attempted at all
    rival: Place | None = None  # as likely to be the answer, so that nobody can tell


class Chooser:
    def __init__(self, outline: Outline, samples: list[Sample], part: int, last_part: bool):
        """`last_part` is whether this part's answer would be printed last."""
        self._samples, self._part, self._last_part = samples, part, last_part
        self._runs = max((len(slot.lines) for slot in outline.slots), default=0)
        self._all: list[Place] = []
        self._plain: list[Place] = []  # those that look like answers
        for slot in outline.slots:
            self._add(slot, slot is outline.slots[-1])

    @property
    def sees_other_part(self) -> bool:
        labelled = any(place.slot.part == 3 - self._part for place in self._plain)
        return labelled or any(place.attempts == "other" for place in self._all)

    def pointed(self) -> Choice:
        choice = self._among(self._all, "pointer")
        return choice if choice.place or not self._all else Choice(self._all[-1], "pointer", False)

    def choice(self, claimed: bool) -> Choice:
        """`claimed` is whether the visitor says that this part is attempted."""
        if labelled := self._labelled():
            return self._by_label(labelled, claimed)
        if others := [place for place in self._all if place.slot.part == 3 - self._part]:
            return self._or_hidden(self._beside(others), claimed)
        announced = [place for place in self._plain if place.slot.first.announced]
        choice = self._among(announced, "label")
        if choice.place and choice.firm:
            return choice
        return self._or_hidden(self._unless_rivalled(self._among(self._plain, "last")), claimed)

    def _add(self, slot: Slot, last: bool) -> None:
        line, columns = slot.first, slot.varying() or [-1]
        places = [Place(slot, column, self._samples) for column in columns]
        pair = last and len(places) == 2 and not slot.part and not slot.looped
        if pair and line.bare and len(line.values) == 2:
            self._all += places
            self._plain += places
            return
        if _WORKED_OUT.search(line.shape) and not any(place.right for place in places[:-1]):
            places = places[-1:]
        best = max(reversed(places), key=lambda place: (place.right, place.attempts == "ours"))
        others = [place for place in places if place is not best and place.attempts == "other"]
        self._all += [place for place in places if place is best or place in others]
        default = best.value in _DEFAULTS and (last or slot.part)
        default = default or (best.value in ("0", "None") and not last and not line.bare)
        usual = 2 * len(slot.lines) > self._runs or slot.part
        noise = slot.looped or (line.chatter and not line.announced)
        if len(places) == 1 and usual and not noise and (default or not best.constant):
            self._plain.append(best)

    def _labelled(self) -> list[Place]:
        """Those with this part's label, unless they are in a debug print that only mentions it."""
        mine = [place for place in self._all if place.slot.part == self._part]
        varying = [place for place in mine if not place.constant]
        if plain := [place for place in mine if place in self._plain]:
            return [place for place in plain if place in varying] or plain
        unlabelled = [place for place in self._plain if not place.slot.part]
        if not unlabelled:
            return varying or [place for place in mine if place.slot.first.bare]
        return [place for place in varying if place.attempts == "ours"]

    def _by_label(self, labelled: list[Place], claimed: bool) -> Choice:
        last = labelled[-1]
        if last.value == "None" and last.constant:  # a part that is yet to be written
            return Choice(last, "label", firm=False)
        alone = all(place.slot.part != 3 - self._part for place in self._all)
        if alone and last.attempts == "other":
            if mine := [place for place in labelled if place.attempts != "other"]:
                return Choice(mine[-1], "label")
            if self._part == 1 and not claimed:
                return Choice()
        return Choice(last, "label")

    def _beside(self, others: list[Place]) -> Choice:
        """Only the other part has a label. Part 1's may be left over, on part 2's answer."""
        plain = [place for place in self._plain if self._part == 2 or place not in others]
        if mine := [place for place in plain if place.attempts == "ours"]:
            return Choice(mine[-1])
        labelled = [place for place in others if place in plain]
        free = [place for place in plain if not place.attempts and place not in labelled[:1]]
        return Choice(free[-1], firm=False) if free else Choice()

    def _among(self, places: list[Place], basis: Basis) -> Choice:
        """The last is part 2's and the one before it part 1's, unless they show otherwise."""
        if not places:
            return Choice()
        *earlier, last = places
        before = [place for place in earlier if place.attempts != "other"]
        mine = [place for place in before if place.attempts == "ours"]
        if last.attempts == "ours":
            return Choice(last, basis)
        if last.attempts == "other":
            twins = [p for p in earlier if p.attempts == "other" and _are_twins(p, last)]
            if mine:
                return Choice(mine[-1], basis)
            if twins:  # both parts are printed, and one gives the other's answer
                return Choice(last if self._last_part else twins[-1], basis)
            if not before or self._last_part:
                return Choice()
            worded_alike = not last.slot.first.bare and _are_twins(before[-1], last)
            return Choice(before[-1], basis, worded_alike)
        if not last.shares_kind:
            return Choice(last, basis, last.distance < _ALIKE or last.slot.first.bare)
        if self._last_part:
            return Choice(last, basis, bool(earlier) or not last.nearer_other)
        if not before:
            return Choice(last, basis, not last.nearer_other)
        chosen = (mine or before)[-1]
        if last.slot.first.bare and not chosen.slot.first.bare and not last.nearer_other:
            return Choice(last, basis)  # words before a value that stands alone are a debug print
        return Choice(chosen, basis, bool(mine) or _are_twins(chosen, last))

    def _unless_rivalled(self, choice: Choice) -> Choice:
        """A sentence that is unlike any answer may be a remark after the real one."""
        place = choice.place
        if not place or place.attempts or place.slot.first.bare:
            return choice
        once = [p for p in self._all if not p.slot.looped and not p.slot.first.chatter]
        rival = next((p for p in reversed(once) if p.right >= _ALWAYS), None)
        return choice._replace(rival=rival)

    def _or_hidden(self, choice: Choice, claimed: bool) -> Choice:
        """With no plain line for it, an answer may be among other values, or end a loop."""
        if choice.place and (choice.firm or choice.place.attempts == "ours"):
            return choice
        rest = [p for p in self._all if p not in self._plain and p.slot.part != 3 - self._part]
        mine = [place for place in rest if place.attempts == "ours"]
        if mine and not (choice.place and mine[-1].slot.looped and not choice.place.nearer_other):
            return Choice(mine[-1])
        if choice.place or not rest:
            return choice
        last = rest[-1]
        line = last.slot.first
        likely = (line.bare or line.announced or last.distance < _ALIKE) and not line.chatter
        if last is not self._all[-1] or not likely or last.attempts:
            return choice
        if last.constant and (last.slot.looped or not claimed or not line.bare):
            return choice
        after_other = self._last_part and self.sees_other_part
        return Choice(last, firm=not last.constant and (after_other or not last.nearer_other))


def significance(answer: str) -> float:
    """How unlikely a value is to be this answer by chance."""
    return 0.1 if answer in ("0", "1") else {1: 0.3, 2: 0.5}.get(len(answer), 1)


def _are_twins(one: Place, other: Place) -> bool:
    """Whether they are worded alike, as the answers to the two parts often are."""
    return SequenceMatcher(None, one.slot.first.shape, other.slot.first.shape).ratio() > 0.7


def _share(rows: list[tuple[bool, str, Case]]) -> float:
    """How often a thing holds of an answer: on inputs of real size, or on all if that is more."""

    def of(chosen: list[tuple[bool, str, Case]], least: float) -> float:
        total = sum(significance(answer) for _, answer, _ in chosen)
        return sum(significance(answer) for holds, answer, _ in chosen if holds) / max(least, total)

    return max(of(rows, 1), of([row for row in rows if row[2].real], 0.5))


def _follows(value: str, answer: str, other: str | None) -> bool:
    """Whether it is the answer, or so near that it must be an attempt at it."""
    if value == answer:
        return True
    if other and _distance(value, other) <= _distance(value, answer):
        return False
    if values.is_number(value) and values.is_number(answer):
        size = abs(float(answer))
        return abs(float(value) - float(answer)) <= max(min(2, size / 3), size / 50)
    return SequenceMatcher(None, value[:200], answer[:200]).ratio() > 0.7


def _distance(value: str, answer: str) -> float:
    """The logarithm of the factor between two numbers, or between two lengths."""
    if values.is_number(value) and values.is_number(answer):
        return abs(log(1 + abs(float(value))) - log(1 + abs(float(answer))))
    return 9.0 if value == "None" else 2 * abs(log(len(value) / len(answer)))
