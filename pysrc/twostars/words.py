"""Wording that captions and messages share."""

from collections.abc import Iterable
from math import log10


def plural(count: int, one: str, many: str = "") -> str:
    """The count with its noun: 1 bag, 1,024 bags."""
    return f"{brief(count)} {one if count == 1 else many or one + 's'}"


def quoted(found: str, longest: int = 60) -> str:
    """A piece of the user's text, fit for a message: short, and with no control characters."""
    short = clipped(found, longest)
    return "“" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + "”"


def clipped(text: str, longest: int = 30) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def brief(number: int) -> str:
    """A number in full, or past 24 digits its size: 1,024 or 1.27 × 10^30."""
    if abs(number) < 10**24:
        return f"{number:,}"
    exponent, fraction = divmod(log10(abs(number)), 1)
    mantissa, carry = f"{10**fraction:.2e}".split("e")
    return f"{'-' * (number < 0)}{mantissa} × 10^{int(exponent) + int(carry)}"


def listed(items: Iterable[object], word: str = "and") -> str:
    """As a sentence lists them: a, b and c."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {word} {final}" if others else final
