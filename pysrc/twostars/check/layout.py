"""How the puzzle's site lays an input out, as learned from generated ones.

Our parsers forgive much that scripts do not, so whatever a script is given must keep this layout.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from textwrap import dedent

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
        clean = self._spaced(paste, catalog.meta(puzzle).keep_spaces) + self.ending
        for form in self._forms(clean):
            with suppress(PuzzleError):
                if (
                    self._is_written_alike(form)
                    and detection.read(puzzle, Paste(form)).data == data
                ):
                    return form
        return clean

    def _spaced(self, paste: Paste, spaces_place_things: bool) -> str:
        """The lines, indented and padded only where the site's are."""
        site, text = self._samples[-1], paste.text("keep", keep_spaces=True)
        lines = text.lines
        if spaces_place_things:
            if " \n" in site and " \n" in paste.whole:
                return paste.whole.strip("\n")
            if len(_widths(site)) == 1:
                lines = [line.ljust(max(map(len, lines))) for line in lines]
        elif "\n " not in site:
            lines = [line.lstrip() for line in lines]
        elif not site.startswith(" "):
            lines = dedent("\n".join(lines)).split("\n")
        gaps = [0, *(b - a - 1 for a, b in pairwise(text.numbers))]
        return "\n".join("\n" * gap + line for gap, line in zip(gaps, lines))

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
