"""How the puzzle's site lays an input out, as learned from generated ones.

Our parsers forgive much that scripts do not, so whatever a script is given must keep this layout.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from twostars import catalog, detection
from twostars.catalog import Puzzle
from twostars.errors import PuzzleError
from twostars.text import Paste

_NUMBER = re.compile(r"[-+]?\d+")
_ITEM = re.compile(r"[A-Za-z]+|[-+]?\d+")


class Layout:
    def __init__(self, samples: Iterable[str]):
        self._samples = list(samples)
        self._joints = {joint for sample in self._samples for joint in _joints(sample)}
        widths = {_widths(sample) for sample in self._samples}
        self._widths = widths.pop() if len(widths) == 1 else None

    def fits(self, text: str) -> bool:
        """Whether every three neighbouring pieces have been seen together in a sample."""
        return _joints(text) <= self._joints

    def keeps_widths(self, text: str) -> bool:
        """Where all samples have lines of the same few widths, scripts may rely on those."""
        return not self._widths or len(self._widths) > 2 or _widths(text) <= self._widths

    def restored(self, puzzle: Puzzle, source: str | bytes) -> str:
        """The visitor's input as the site would give it, however it was saved or retyped."""
        paste, meta = Paste(source), catalog.meta(puzzle)
        data = detection.read(puzzle, paste).data
        text = paste.text("keep", meta.keep_spaces)
        gaps = [0, *(b - a > 1 for a, b in zip(text.numbers, text.numbers[1:]))]
        lines = text.lines
        if meta.keep_spaces and len(_widths(self._samples[-1])) == 1:
            lines = [line.ljust(max(map(len, lines))) for line in lines]
        clean = "".join("\n" * gap + line + "\n" for gap, line in zip(gaps, lines))
        for form in self._forms(clean):
            with suppress(PuzzleError):
                if self.fits(form) and detection.read(puzzle, Paste(form)).data == data:
                    return form
        return clean

    def _forms(self, clean: str) -> Iterator[str]:
        yield clean
        yield clean.replace("\n\n", "\n")
        items, numbers = _ITEM.findall(clean), _NUMBER.findall(clean)
        for separator in ("\n", ",", " ", ""):
            yield separator.join(items) + "\n"
        words = _NUMBER.split(self._samples[-1])
        if len(words) == len(numbers) + 1:
            yield "".join(word + number for word, number in zip(words, [*numbers, ""]))


def _joints(text: str) -> set[str]:
    pieces = re.sub(r"[-+]?\d+", "0", re.sub(r"[A-Za-z]+", "a", text))
    pieces = "^" + re.sub(r"[^0a\s,;:]+", "#", pieces) + "$"
    return {pieces[i : i + 3] for i in range(len(pieces) - 2)}


def _widths(text: str) -> frozenset[int]:
    return frozenset(len(line) for line in text.split("\n") if line)
