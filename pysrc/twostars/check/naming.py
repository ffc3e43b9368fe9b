"""Names the mistake that gives someone's wrong answer, if a known one gives exactly that."""

from collections.abc import Sequence
from typing import NamedTuple

from twostars.check.answers import amount, compare
from twostars.check.bounds import Allowance
from twostars.check.suspects import Attempt, Suspect, suspects

CHANCE = "That may be chance, as other faults could give the same answer."

_SECONDS, _TIMES_OURS, _MOST_SECONDS = 1.0, 4, 10  # for one suspect
_IN_ALL = 3  # times as much
_SMALL, _CLOSE = 100, 20  # many faults give a number below the one, or within the other of ours
_CONVINCING = 3  # wrong answers that match, however small
_MOST_RIVALS = 2


class Named(NamedTuple):
    suspect: Suspect
    chance: bool
    rivals: list[str]  # other mistakes with the same answer, where the match may be chance

    @property
    def sentence(self) -> str:
        return f"{self.suspect.sentence} {CHANCE}" if self.chance else self.suspect.sentence


def name(wrong: Attempt, others: Sequence[Attempt] = (), ours: float = 0) -> Named | None:
    """`others` are more answers of the same program. `ours` is our solver's time, in seconds."""
    each = min(_MOST_SECONDS, _SECONDS + _TIMES_OURS * ours)
    whole = Allowance(_IN_ALL * each)
    doubtful: list[Suspect] = []
    for suspect in whole.run(lambda: list(suspects(wrong.reading.puzzle, wrong.part))) or []:
        # However long the others took, a slip that is mere arithmetic gets its moment.
        allowance = Allowance(max(0.1, min(each, whole.left)))
        if (doubtful and suspect.near) or not allowance.run(_matches, suspect, wrong):
            continue
        fits = [(other, allowance.run(_matches, suspect, other)) for other in others]
        matched = [wrong, *(a for a, fit in fits if fit and compare(a.given, a.right) != "right")]
        contradicted = any(fit is False for _, fit in fits)
        if contradicted and (suspect.near or _is_common(suspect, wrong)):
            continue
        if len(matched) >= _CONVINCING or not all(_is_common(suspect, a) for a in matched):
            return Named(suspect, False, [])
        doubtful.append(suspect)
    if not doubtful:
        return None
    _, *rivals = dict.fromkeys(suspect.sentence for suspect in doubtful)
    return Named(doubtful[0], True, rivals[:_MOST_RIVALS])


def _matches(suspect: Suspect, attempt: Attempt) -> bool | None:
    value = suspect.gives(attempt)
    if value is None:
        return None
    return value == attempt.given or compare(attempt.given, str(value)) == "right"


def _is_common(suspect: Suspect, attempt: Attempt) -> bool:
    """Whether unrelated faults would often give this answer too."""
    given, right = amount(attempt.given), amount(attempt.right)
    if given is None or right is None:
        return len(attempt.given) < 4
    return abs(given) < _SMALL or (abs(given - right) <= _CLOSE and not suspect.near)
