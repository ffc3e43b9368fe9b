"""How the puzzle's site lays an input out, as learned from generated ones.

Our parsers forgive much that scripts do not, so whatever a script is given must keep this layout.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

from twostars import catalog
from twostars.catalog import Puzzle
from twostars.errors import PuzzleError
from twostars.services import detection
from twostars.text import Paste

_NUMBER = re.compile(r"[-+]?\d+")
_ITEM = re.compile(r"[A-Za-z]+|[-+]?\d+")
_PIECE = re.compile(r"([A-Za-z]+)|([-+]?\d+)|([\n,;:]| +)|(?:(?![-+]\d)[^A-Za-z\d\n,;: ])+")


class Layout:
    def __init__(self, samples: Iterable[str]):
        self._samples = list(samples)
        words = [set(re.findall("[A-Za-z]{2,}", sample)) for sample in self._samples]
        self._keywords = set.intersection(*words)
        self._seen = {joint for sample in self._samples for joint in self._joints(sample)}
        self._constant = [
            (measure, values.pop())
            for measure in _MEASURES
            if len(values := set(map(measure, self._samples))) == 1
        ]

    @property
    def ending(self) -> str:
        return "\n\n" if all(sample.endswith("\n\n") for sample in self._samples) else "\n"

    def fits(self, text: str) -> bool:
        """Whether it is like the samples in all that they are alike in."""
        return self._is_written_alike(text) and all(
            measure(text) == value for measure, value in self._constant
        )

    def restored(self, puzzle: Puzzle, source: str | bytes) -> str:
        """The visitor's input as the site would give it, however it was saved or retyped."""
        paste = Paste(source)
        data = detection.read(puzzle, paste).data
        text = paste.text("keep", keep_spaces=True)
        if not catalog.meta(puzzle).keep_spaces:
            lines = [line.lstrip() for line in text.lines]
        elif len(_widths(self._samples[-1])) == 1:
            lines = [line.ljust(max(map(len, text.lines))) for line in text.lines]
        else:
            lines = text.lines
        gaps = [0, *(b - a - 1 for a, b in pairwise(text.numbers))]
        clean = "".join("\n" * gap + line + "\n" for gap, line in zip(gaps, lines))
        clean = clean.removesuffix("\n") + self.ending
        for form in self._forms(clean):
            with suppress(PuzzleError):
                if (
                    self._is_written_alike(form)
                    and detection.read(puzzle, Paste(form)).data == data
                ):
                    return form
        return clean

    def _forms(self, clean: str) -> Iterator[str]:
        yield clean
        yield re.sub(r"\n\n+", "\n\n", clean)
        if "\n\n" not in self._samples[-1]:
            yield re.sub(r"\n+", "\n", clean)
        items, numbers = _ITEM.findall(clean), _NUMBER.findall(clean)
        for separator in ("\n", ",", " ", ""):
            yield separator.join(items) + "\n"
        words = _NUMBER.split(self._samples[-1])
        if len(words) == len(numbers) + 1:
            yield "".join(word + number for word, number in zip(words, [*numbers, ""]))

    def _is_written_alike(self, text: str) -> bool:
        return self._joints(text) <= self._seen

    def _joints(self, text: str) -> set[tuple[str, ...]]:
        """Each three neighbouring pieces: keywords and separators as they are, the rest by kind."""
        pieces = ["start"]
        for word, number, separator in _PIECE.findall(text):
            kind = "a" if word else "0" if number else separator[:2] or "#"
            pieces.append(word if word in self._keywords else kind)
        return set(zip(pieces, pieces[1:], [*pieces[2:], "end"]))


def _widths(text: str) -> frozenset[int]:
    return frozenset(len(line) for line in text.split("\n") if line)


_MEASURES: tuple[Callable[[str], object], ...] = (
    _widths,
    lambda text: text.count("\n\n"),
    lambda text: text.count("\n\n\n"),
)
