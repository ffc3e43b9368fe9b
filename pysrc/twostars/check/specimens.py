"""Small generated inputs for a person to try: one that shows a mistake, or a ladder of them."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.check import reductions
from twostars.check.bounds import Allowance
from twostars.check.checking import layout_of
from twostars.check.oracle import Case, Oracle
from twostars.check.search import small_sizes
from twostars.check.suspects import Attempt, Suspect, mistakes
from twostars.services import detection
from twostars.text import Paste

_SEEDS = 12
_SEARCH_SECONDS, _SHRINK_SECONDS, _RUNG_SECONDS = 2.0, 1.0, 10.0
_FEW_LINES, _FEW_CHARACTERS = 40, 2_000  # what can be copied and looked over


class Specimen(NamedTuple):
    case: Case
    got: str  # with the mistake


class Specimens:
    def __init__(self, puzzle: Puzzle, part: int):
        self._puzzle, self._part = puzzle, part
        self._oracle = Oracle(puzzle, part)
        self._sizes = small_sizes(self._oracle.sizes)
        self._generated = cache(self._oracle.generated)

    def showing(self, suspect: Suspect, secret: str | None = None) -> Specimen | None:
        """A small input on which the mistake is wrong, and whose answer is not the secret.

        It holds what real inputs never do only if no other shows the mistake.
        """
        for rare in (False, True):
            allowance = Allowance(_SEARCH_SECONDS)
            for size, seed in product([*self._sizes, self._oracle.sizes.real], range(_SEEDS)):
                case = allowance.run(self._generated, size, seed, rare)
                if found := case and allowance.run(self._shown, suspect, case, secret):
                    return self._shrunk(suspect, found, secret)
        return None

    def ladder(self) -> list[Case]:
        """The smallest, one for each mistake, a fuller one, and last one like a real one."""
        rungs = [Allowance(_RUNG_SECONDS).run(self._smallest)]
        for suspect in Allowance(_RUNG_SECONDS).run(mistakes, self._puzzle, self._part) or []:
            allowance = Allowance(_SEARCH_SECONDS)
            if not any(allowance.run(self._shown, suspect, rung, None) for rung in rungs if rung):
                found = self.showing(suspect)
                rungs.append(found.case if found else None)
        rungs.append(self._fuller())
        rungs.append(Allowance(_RUNG_SECONDS).run(self._generated, self._oracle.sizes.real, 0))
        distinct = {rung.text: rung for rung in rungs if rung}
        return sorted(distinct.values(), key=lambda r: (r.real, bool(r.rarity), len(r.text)))

    def _smallest(self) -> Case | None:
        """Its answer is one that a program does not hit by default."""
        cases = (self._generated(size, seed) for size in self._sizes for seed in range(3))
        return next((case for case in cases if case and case.expected not in ("0", "1")), None)

    def _fuller(self) -> Case | None:
        allowance, fullest = Allowance(_SEARCH_SECONDS), None
        for size in self._sizes:
            case = allowance.run(self._generated, size, 1)
            if case and not is_small(case.text):
                break
            fullest = case or fullest
        return fullest

    def _shown(self, suspect: Suspect, case: Case, secret: str | None) -> Specimen | None:
        if case.expected == secret:
            return None
        reading = detection.parse(self._puzzle, Paste(case.text))
        got = suspect.gives(Attempt(reading, self._part, case.expected, ""))
        return None if got in (None, case.expected) else Specimen(case, str(got))

    def _shrunk(self, suspect: Suspect, best: Specimen, secret: str | None) -> Specimen:
        if catalog.meta(self._puzzle).indivisible:
            return best
        if not Allowance(_SEARCH_SECONDS).run(layout_of, self._puzzle):
            return best
        allowance, seen = Allowance(_SHRINK_SECONDS), set[str]()
        candidates = self._smaller(best.case.text)
        while text := allowance.run(next, candidates, None):
            case = None if text in seen else allowance.run(self._oracle.shrunk, text)
            seen.add(text)
            if not case or case.rarity not in (None, best.case.rarity):
                continue
            found = allowance.run(self._shown, suspect, case, secret)
            if found and allowance.run(self._has_both_answers, found.case):
                best, candidates = found, self._smaller(text)
        return best

    def _smaller(self, text: str) -> Iterator[str]:
        layout, weight = layout_of(self._puzzle), reductions.weight(text)
        for reduction in (self._oracle.shrinks, *reductions.GENERIC):
            for smaller in reduction(text):
                laid_out = reduction == self._oracle.shrinks or layout.fits(smaller)
                if laid_out and reductions.weight(smaller) < weight:
                    yield smaller

    def _has_both_answers(self, case: Case) -> bool:
        """The visitor's program may solve both parts. Where constants set the work, all have."""
        taken_for_granted = len(self._puzzle.parts) == 1 or catalog.meta(self._puzzle).growth
        return bool(taken_for_granted or case.other_answer())


def is_small(text: str) -> bool:
    return text.count("\n") <= _FEW_LINES and len(text) <= _FEW_CHARACTERS
