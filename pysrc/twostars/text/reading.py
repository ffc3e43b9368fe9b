"""Strict readers. Each error names the line, what was expected and what was found."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from twostars.errors import InputError, TooLarge

_INTEGER = re.compile(r"[-+]?[0-9]+")
_SEPARATOR = re.compile(r" ?[,;] ?| ")
_BRACKETS = {"[": "]", "(": ")", "{": "}"}


def quoted(found: str, longest: int = 60) -> str:
    """A piece of the user's text, fit for a message: short, and with no control characters."""
    short = found if len(found) <= longest else found[: longest - 1] + "…"
    return "“" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + "”"


class Text:
    """The lines of an input that are not blank, each with its number in the text as pasted.

    Lines are stripped, their inner spaces squeezed to one and their case folded, unless the
    puzzle's Meta says otherwise. Methods take an index into `lines`.
    """

    def __init__(
        self, lines: list[str], numbers: list[int], shown: list[str], pasted: Sequence[str] = ()
    ):
        self.lines = lines
        self.numbers = numbers
        self.pasted = pasted  # every line, blank ones too, with its spaces: line 1 is at index 0
        self._shown = shown  # before case folding, for messages

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, span: slice) -> "Text":
        return Text(self.lines[span], self.numbers[span], self._shown[span], self.pasted)

    def error(self, index: int, message: str) -> InputError:
        return InputError(message, self.numbers[index])

    def expected(self, index: int, what: str, found: str | None = None) -> InputError:
        """The error for a line, or for the piece of it in `found`, that is not `what`."""
        found = self._shown[index] if found is None else found
        return self.error(index, f"Expected {what}, but found {quoted(found)}.")

    def at_most(self, count: int, things: str = "lines") -> None:
        """Refuse more lines than the puzzle's stated limit."""
        if len(self) > count:
            raise TooLarge(f"The input has {len(self):,} {things}; the limit is {count:,}.")

    def ends_after(self, count: int) -> None:
        """Refuse anything after the first `count` lines."""
        if len(self) > count:
            raise self.expected(count, "the input to end")

    def blocks(self) -> list["Text"]:
        """The runs of lines between blank ones."""
        starts = [i for i, (a, b) in enumerate(pairwise(self.numbers), 1) if b - a > 1]
        return [self[low:high] for low, high in pairwise([0, *starts, len(self)]) if high > low]

    def match(self, index: int, pattern: str, what: str) -> tuple[str, ...]:
        """The groups of one line, which must be there and match in full."""
        if index >= len(self):
            after = f" after line {self.numbers[-1]}" if self.numbers else ""
            raise InputError(f"Expected {what}{after}, but found no more. Was the paste cut off?")
        if found := re.fullmatch(pattern, self.lines[index], re.ASCII):
            return found.groups("")
        raise self.expected(index, what)

    def records(self, pattern: str, what: str) -> list[tuple[str, ...]]:
        """The groups of every line, each of which must match in full."""
        matches = list(map(re.compile(pattern, re.ASCII).fullmatch, self.lines))
        if None in matches:
            raise self.expected(matches.index(None), what)
        return [match.groups("") for match in matches if match]

    def integer_records(self, pattern: str, what: str) -> list[tuple[int, ...]]:
        """As `records`, where every group is a number."""
        return [tuple(map(int, groups)) for groups in self.records(pattern, what)]

    def distinct(self, keys: Iterable[object], what: str) -> None:
        """Refuse a key that comes twice, given one key for each line."""
        self._distinct(enumerate(keys), what)

    def grid(self, alphabet: str) -> list[str]:
        """Rows of equal length, in the given characters."""
        if not self.lines:
            raise InputError("Expected a grid, but found no rows. Was the paste cut off?")
        widths = list(map(len, self.lines))
        width = widths[0]
        if len(widths) > 2 and widths[1] == widths[2]:  # the first row may be the odd one
            width = widths[1]
        for index, row in enumerate(self.lines):
            if stray := row.lstrip(alphabet):
                column = len(row) - len(stray)
                what = f"one of {' '.join(alphabet)} in column {column + 1}"
                raise self.expected(index, what, self._shown[index][column : column + 1])
            if len(row) != width:
                raise self.error(index, f"Expected a row of {width} cells, but found {len(row)}.")
        return list(self.lines)

    def integers(
        self, minimum: int | None = None, maximum: int | None = None, *, wrapped: bool = False
    ) -> list[int]:
        """A list of whole numbers: one to a line, all on one line, or a list out of a script.

        Several lines of several numbers are refused, since "1,721" may be one number or two,
        unless they stand in brackets or the puzzle's list may be `wrapped`.
        """
        values = self._plain_integers()
        if (
            not values
            or (minimum is not None and min(values) < minimum)
            or (maximum is not None and max(values) > maximum)
        ):
            return [value for _, value in self._numbered(minimum, maximum, wrapped)]
        return values

    def distinct_integers(
        self, minimum: int | None = None, maximum: int | None = None
    ) -> list[int]:
        """As `integers`, with no number twice."""
        numbered = self._numbered(minimum, maximum, wrapped=False)
        self._distinct(numbered, "The number")
        return [value for _, value in numbered]

    def _plain_integers(self) -> list[int]:
        """The numbers, quickly, if they stand one to a line or on one line between spaces."""
        words = self.lines[0].split() if len(self) == 1 else self.lines
        joined = "".join(words)
        try:
            return list(map(int, words)) if joined.isascii() and "_" not in joined else []
        except ValueError:
            return []

    def _numbered(
        self, minimum: int | None, maximum: int | None, wrapped: bool
    ) -> list[tuple[int, int]]:
        """Each number with the index of its line."""
        lines = list(self.lines)
        if lines and lines[-1][-1] == _BRACKETS.get(lines[0][0]):
            lines[0] = lines[0][1:].lstrip()
            lines[-1] = lines[-1][:-1].rstrip()
            wrapped = True
        numbered: list[tuple[int, int]] = []
        for index, line in enumerate(lines):
            words = self._words(index, line)
            if len(words) > 1 and len(lines) > 1 and not wrapped:
                raise self.expected(index, "one number to a line, or all of them on one line")
            numbered += [(index, int(word)) for word in words]
        if not numbered:
            raise InputError("Expected numbers, but found none.", min(self.numbers, default=None))
        for index, value in numbered:
            if minimum is not None and value < minimum:
                raise self.expected(index, f"a number of at least {minimum:,}", str(value))
            if maximum is not None and value > maximum:
                raise self.expected(index, f"a number of at most {maximum:,}", str(value))
        return numbered

    def _words(self, index: int, line: str) -> list[str]:
        if _INTEGER.fullmatch(line) or (line.isascii() and line.replace(" ", "").isdigit()):
            return line.split()
        words = _SEPARATOR.split(line[:-1].rstrip() if line.endswith((",", ";")) else line)
        words = [w[1:-1] if w[:1] in ("'", '"') and w[0] == w[-1] else w for w in words if line]
        for position, word in enumerate(words):
            if not _INTEGER.fullmatch(word):
                raise self.expected(index, "a whole number", word if position and word else None)
        return words

    def _distinct(self, keys: Iterable[tuple[int, object]], what: str) -> None:
        first: dict[object, int] = {}
        for index, key in keys:
            if key in first:
                where = "this line" if first[key] == index else f"line {self.numbers[first[key]]}"
                raise self.error(index, f"{what} {quoted(str(key))} is already on {where}.")
            first[key] = index
