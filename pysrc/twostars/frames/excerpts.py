"""Long lists and long numbers, cut to what a step-through has room for."""

from collections.abc import Iterable, Mapping, Sequence
from math import log10

from twostars.frames import Item, Tone, window


def brief(number: int) -> str:
    """A number in full, or past 24 digits its size: 1,024 or 1.27 × 10^30."""
    if abs(number) < 10**24:
        return f"{number:,}"
    exponent, fraction = divmod(log10(abs(number)), 1)
    mantissa, carry = f"{10**fraction:.2e}".split("e")
    return f"{'-' * (number < 0)}{mantissa} × 10^{int(exponent) + int(carry)}"


def excerpt(
    numbers: Sequence[int], tones: Mapping[int, Tone], around: Iterable[int], size: int
) -> list[Item]:
    """The `size` numbers around each of some indices, with "…" for those left out."""
    shown = sorted({index for centre in around for index in window(len(numbers), centre, size)})
    items: list[Item] = []
    for before, index in zip([-1, *shown], [*shown, len(numbers)]):
        if index > before + 1:
            items.append(("…", "dim"))
        if index < len(numbers):
            items.append((brief(numbers[index]), tones.get(index, "plain")))
    return items
