"""Undoes what editors, shells and chat windows do to a text, once for all puzzles."""

from copy import copy
from itertools import pairwise

from twostars.errors import InputError, TooLarge
from twostars.spec import Case
from twostars.text.decoding import decode
from twostars.text.reading import Origin, Text
from twostars.text.wrappers import unwrapped

MAX_LINES = 200_000

_LOOKALIKES: dict[int, str | None] = {
    **dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF]),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0x2018, 0x2019, 0x201A], "'"),
    **dict.fromkeys([0x201C, 0x201D, 0x201E, 0xAB, 0xBB], '"'),
    **dict.fromkeys([0x85, 0x2028, 0x2029], "\n"),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    0x2026: "...",
    # The same in Windows-1252, whose bytes are not UTF-8 and so come as lone surrogates.
    0xDC85: "...",
    0xDCA0: " ",
    0xDCAD: None,
    0xDC96: "-",
    0xDC97: "-",
    **dict.fromkeys([0xDC82, 0xDC91, 0xDC92], "'"),
    **dict.fromkeys([0xDC84, 0xDC93, 0xDC94, 0xDCAB, 0xDCBB], '"'),
}
_DOUBLE_SPACED_FROM = 8  # lines


def characters(source: str | bytes) -> str:
    """A paste or a file as text, with plain characters in place of their look-alikes."""
    text = decode(source)
    return text if text.isascii() else text.translate(_LOOKALIKES)


class Paste:
    """A text as it was brought, cleaned as far as that is the same for every puzzle."""

    def __init__(self, source: str | bytes):
        text = characters(source)
        if text.count("\n") > MAX_LINES:
            raise TooLarge(f"The input has more than {MAX_LINES:,} lines.")
        self.whole, self._quotes = unwrapped(text)
        self._spaced = self.whole.split("\n")
        squeezed = [" ".join(line.split()) for line in self._spaced]
        self.numbers = [number for number, line in enumerate(squeezed, 1) if line]
        self.lines = [line for line in squeezed if line]
        self._texts: dict[tuple[Case, bool], Text] = {}
        if not self.lines:
            raise InputError("There is no input: the text is empty.")

    def text(self, case: Case = "keep", keep_spaces: bool = False) -> Text:
        """The lines as one puzzle wants them."""
        if (case, keep_spaces) not in self._texts:
            lines = shown = self.lines
            if keep_spaces:
                lines = shown = [self._spaced[n - 1].rstrip().expandtabs() for n in self.numbers]
            if case != "keep":
                lines = list(map(str.lower if case == "lower" else str.upper, shown))
            origin = Origin(self._spaced, self._spacing(), self._quotes)
            self._texts[case, keep_spaces] = Text(lines, self.numbers, shown, origin)
        return self._texts[case, keep_spaces]

    def without_first(self, count: int) -> "Paste":
        rest = copy(self)
        rest.lines, rest.numbers, rest._texts = self.lines[count:], self.numbers[count:], {}
        return rest

    def _spacing(self) -> int:
        """2 if a blank line was put after every line, the blank ones too."""
        numbers = self.numbers
        if len(numbers) < _DOUBLE_SPACED_FROM or numbers[1] - numbers[0] == 1:
            return 1
        gaps = {after - before for before, after in pairwise(numbers)}
        return 2 if min(gaps) == 2 and len(gaps) > 1 else 1
