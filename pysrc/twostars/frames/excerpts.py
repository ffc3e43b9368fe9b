"""A long list, cut to what a step-through has room for."""

from collections.abc import Iterable, Mapping, Sequence

from twostars.frames.panels import Item, Tone, window
from twostars.words import brief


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
