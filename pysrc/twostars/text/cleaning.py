"""Undoes what editors, shells and chat windows do to a text, once for all puzzles."""

import re
from copy import copy

from twostars.errors import InputError, TooLarge
from twostars.spec import Case
from twostars.text.decoding import decode
from twostars.text.reading import Text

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
}
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?[\w+-]*|\"{3}|'{3}")


class Paste:
    """A text as it was brought, cleaned as far as that is the same for every puzzle."""

    def __init__(self, source: str | bytes):
        text = decode(source)
        if "\r" in text:
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        if not text.isascii():
            text = text.translate(_LOOKALIKES)
        if text.count("\n") > MAX_LINES:
            raise TooLarge(f"The input has more than {MAX_LINES:,} lines.")
        self._spaced = text.split("\n")
        squeezed = [" ".join(line.split()) for line in self._spaced]
        self.numbers = [number for number, line in enumerate(squeezed, 1) if line]
        self.lines = [line for line in squeezed if line]
        self._unwrap()
        if not self.lines:
            raise InputError("There is no input: the text is empty.")

    def text(self, case: Case = "keep", keep_spaces: bool = False) -> Text:
        """The lines as one puzzle wants them."""
        shown = self.lines
        if keep_spaces:
            shown = [self._spaced[number - 1].rstrip().expandtabs() for number in self.numbers]
        lines = shown
        if case != "keep":
            lines = list(map(str.lower if case == "lower" else str.upper, shown))
        return Text(lines, self.numbers, shown, self._spaced)

    def without_first(self, count: int) -> "Paste":
        rest = copy(self)
        rest.lines, rest.numbers = self.lines[count:], self.numbers[count:]
        return rest

    def _unwrap(self) -> None:
        """Take off a Markdown fence, or the backticks or quotes around the whole text."""
        lines, numbers = self.lines, self.numbers
        if lines and _FENCE.fullmatch(lines[0]):
            del lines[0], numbers[0]
        if lines and _FENCE.fullmatch(lines[-1]):
            del lines[-1], numbers[-1]
        if not lines or lines[0][0] not in "`\"'":
            return
        mark = lines[0][0]
        wrap = mark * 3 if lines[0].startswith(mark * 3) else mark
        if lines[-1].endswith(wrap) and sum(line.count(mark) for line in lines) == 2 * len(wrap):
            for end in (0, -1):
                lines[end] = lines[end].replace(mark, "").strip()
                self._spaced[numbers[end] - 1] = self._spaced[numbers[end] - 1].replace(mark, "")
            self.numbers = [number for number, line in zip(numbers, lines) if line]
            self.lines = [line for line in lines if line]
