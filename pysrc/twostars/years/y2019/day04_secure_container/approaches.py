from collections.abc import Iterator

from twostars.lib.intervals import Span
from twostars.progress import tracked
from twostars.spec import Approach

from .solution import has_pair, has_repeat


def sifted(span: Span) -> Iterator[str]:
    numbers = map(str, tracked(range(span.low, span.high + 1)))
    return (digits for digits in numbers if list(digits) == sorted(digits))


APPROACHES = (
    Approach(
        "every-number",
        "Try every number",
        "O(n)",
        "Tests each number of the range, though the digits rise in only one of 300.",
        lambda span: sum(map(has_repeat, sifted(span))),
        lambda span: sum(map(has_pair, sifted(span))),
    ),
)
