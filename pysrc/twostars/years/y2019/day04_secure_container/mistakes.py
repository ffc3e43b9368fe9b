import re

from twostars.lib.intervals import Span
from twostars.spec import mistake

from .solution import has_pair, rising


@mistake(part=2)
def any_long_run_refused(span: Span) -> int:
    """You get this if a run of three spoils a password that has a pair elsewhere."""
    return sum(has_pair(digits) and max(map(digits.count, digits)) == 2 for digits in rising(span))


@mistake(part=2)
def last_pair_missed(span: Span) -> int:
    """You get this if a run is judged only when another digit follows, so the last never is."""
    return sum(has_pair(digits.rstrip(digits[-1])) for digits in rising(span))


@mistake(part=2)
def end_of_a_run_taken(span: Span) -> int:
    """You get this if you look only ahead of a pair, so that the end of a longer run counts."""
    return sum(bool(re.search(r"(.)\1(?!\1)", digits)) for digits in rising(span))
