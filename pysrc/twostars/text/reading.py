"""Strict readers. Each error names the line, what was expected and what was found."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, starmap
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple, TypeVar, overload

from twostars.errors import InputError, TooLarge
from twostars.lib.grids import Grid
from twostars.text.templates import template
from twostars.words import plural, quoted

T = TypeVar("T")
MAX_DIGITS = 1_000

_LONG_NUMBER = re.compile(rf"(?<![0-9])[0-9]{{{MAX_DIGITS + 1}}}")
_INTEGER = re.compile(r"[-+]?[0-9]+")
_SEPARATOR = re.compile(r" ?[,;] ?| ")
_BRACKETS = {"[": "]", "(": ")", "{": "}"}


class Origin(NamedTuple):
    """What cleaning knows of the text as it was pasted."""

    lines: Sequence[str] = ()  # blank ones too, with their spaces: line 1 is at index 0
    spacing: int = 1  # 2 if it is double-spaced
    quotes: str = ""  # those that were taken from round the whole text


class Text:
    """The lines of an input that are not blank, each with its number in the text as pasted.

    Lines are stripped, their inner spaces squeezed to one and their case folded, unless the
    puzzle's Meta says otherwise. Methods take an index into `lines`.
    """

    def __init__(
        self, lines: list[str], numbers: list[int], shown: list[str], origin: Origin | None = None
    ):
        self.lines = lines
        self.numbers = numbers
        self.origin = origin or Origin()
        self.pasted = self.origin.lines
        self._shown = shown  # before case folding, for messages

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, span: slice) -> "Text":
        return Text(self.lines[span], self.numbers[span], self._shown[span], self.origin)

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
        step = self.origin.spacing
        starts = [i for i, (a, b) in enumerate(pairwise(self.numbers), 1) if b - a > step]
        return [self[low:high] for low, high in pairwise([0, *starts, len(self)]) if high > low]

    def sections(self, *names: str) -> list["Text"]:
        """Exactly one block for each name, such as "the rules" and "the messages"."""
        blocks = self.blocks()
        if len(blocks) > len(names):
            raise blocks[len(names)].expected(0, f"the input to end after {names[-1]}")
        if len(blocks) < len(names):
            self._require(len(self), f"a blank line and then {names[len(blocks)]}")
        return blocks

    def split(self, pattern: str, what: str) -> tuple["Text", "Text"]:
        """The opening lines that begin with a regular expression, and the rest, which may be none.

        Unlike `sections`, this does not lean on blank lines, which a paste can lose or gain.
        """
        begins = re.compile(pattern, re.ASCII).match
        count = next((i for i, line in enumerate(self.lines) if not begins(line)), len(self))
        if not count:
            self._require(0, what)
            raise self.expected(0, what)
        return self[:count], self[count:]

    def check(self, records: Iterable[T], holds: Callable[[T], object], what: str) -> None:
        """Refuse the first line whose record is not `what`, given one record for each line."""
        for index, record in enumerate(records):
            if not holds(record):
                raise self.expected(index, what)

    @overload
    def each(self, form: str) -> list[tuple[Any, ...]]: ...
    @overload
    def each(self, form: str, build: Callable[..., T]) -> list[T]: ...
    def each(self, form: str, build: Callable[..., Any] | None = None) -> list[Any]:
        """The fields of every line, by a template (see templates.py), or `build(*fields)`."""
        self._refuse_long_numbers()
        rows = template(form).rows(self.lines)
        if len(rows) < len(self):
            raise self._misfit(len(rows), [form])
        return list(starmap(build, rows)) if build else rows

    def line(self, index: int, form: str) -> tuple[Any, ...]:
        """The fields of one line, which must be there and fit a template."""
        return self.either(index, form)[1]

    def either(self, index: int, *forms: str) -> tuple[int, tuple[Any, ...]]:
        """Which of several templates a line is the first to fit, and its fields."""
        if index >= len(self):
            self._require(index, f"a line like {template(forms[0]).sketch}")
        self._refuse_long_numbers(index)
        for which, form in enumerate(forms):
            if rows := template(form).rows([self.lines[index]]):
                return which, rows[0]
        raise self._misfit(index, forms)

    def items(self) -> "Text":
        """Each piece between commas, semicolons or line ends, as if it were a line of its own."""
        pieces = [
            (piece.strip(), number, shown.strip())
            for line, number, whole in zip(self.lines, self.numbers, self._shown)
            for piece, shown in zip(re.split("[,;]", line), re.split("[,;]", whole))
            if piece.strip()
        ]
        if not pieces:
            raise self.expected(0, "a list")
        lines, numbers, shown = map(list, zip(*pieces))
        return Text(lines, numbers, shown, self.origin)

    def characters(self, alphabet: str) -> str:
        """One run of characters or digits, of any length, which may be wrapped over lines."""
        for index in range(len(self)):
            self._refuse_strays(index, alphabet)
        return "".join(self.lines)

    def number(self, index: int, digits: str) -> int:
        """The value of digits that a parser has picked out of a line by its own means."""
        if len(digits.lstrip("+-")) > MAX_DIGITS:
            raise self._too_long(index)
        if not _INTEGER.fullmatch(digits):
            raise self.expected(index, "a whole number", digits)
        return int(digits)

    def match(self, index: int, pattern: str, what: str) -> tuple[str, ...]:
        """The groups of one line, which must be there and match in full."""
        self._require(index, what)
        self._refuse_long_numbers(index)
        if found := re.fullmatch(pattern, self.lines[index], re.ASCII):
            return found.groups("")
        raise self.expected(index, what)

    def records(self, pattern: str, what: str) -> list[tuple[str, ...]]:
        """The groups of every line, each of which must match in full."""
        self._refuse_long_numbers()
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

    def grid(self, alphabet: str, *, once: str = "") -> Grid:
        """A rectangle of the given characters, with each of those in `once` exactly once."""
        rows = self.rows(alphabet + once)
        for mark in once:
            where = [index for index, row in enumerate(rows) for _ in range(row.count(mark))]
            if not where:
                raise InputError(f"Expected one {quoted(mark)} in the grid, but found none.")
            if len(where) > 1:
                raise self.error(where[1], f"Expected one {quoted(mark)}, but found a second.")
        return Grid(rows)

    def rows(self, alphabet: str) -> list[str]:
        """Rows of equal length, in the given characters."""
        if not self.lines:
            raise InputError("Expected a grid, but found no rows. Was the paste cut off?")
        widths = list(map(len, self.lines))
        width = widths[0]
        if len(widths) > 2 and widths[1] == widths[2]:  # the first row may be the odd one
            width = widths[1]
        for index, row in enumerate(self.lines):
            self._refuse_strays(index, alphabet)
            if len(row) != width:
                raise self.error(
                    index, f"Expected a row of {plural(width, 'cell')}, but found {len(row):,}."
                )
        return list(self.lines)

    def integers(
        self, minimum: int | None = None, maximum: int | None = None, *, wrapped: bool = False
    ) -> list[int]:
        """A list of whole numbers: one to a line, all on one line, or a list out of a script.

        Several lines of several numbers are refused, since "1,721" may be one number or two,
        unless they stand in brackets or the puzzle's list may be `wrapped`.
        """
        self._refuse_long_numbers()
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
        self._refuse_long_numbers()
        numbered = self._numbered(minimum, maximum, wrapped=False)
        self._distinct(numbered, "The number")
        return [value for _, value in numbered]

    def _require(self, index: int, what: str) -> None:
        if index >= len(self):
            after = f" after line {self.numbers[-1]}" if self.numbers else ""
            raise InputError(f"Expected {what}{after}, but found no more. Was the paste cut off?")

    def _misfit(self, index: int, forms: Sequence[str]) -> InputError:
        """The complaint of the template that fits the most of a line."""
        line = self._shown[index]
        misfit = max((template(form).misfit(line) for form in forms), key=lambda m: m.reach)
        if misfit.reach:
            return self.error(index, misfit.message)
        return self.expected(index, "a line like " + " or ".join(template(f).sketch for f in forms))

    def _refuse_strays(self, index: int, alphabet: str) -> None:
        if stray := self.lines[index].lstrip(alphabet):
            column = len(self.lines[index]) - len(stray)
            what = f"one of {_abridged(alphabet)} in column {column + 1:,}"
            raise self.expected(index, what, self._shown[index][column : column + 1])

    def _refuse_long_numbers(self, only: int | None = None) -> None:
        for index, line in enumerate(self.lines) if only is None else [(only, self.lines[only])]:
            if len(line) > MAX_DIGITS and _LONG_NUMBER.search(line):
                raise self._too_long(index)

    def _too_long(self, index: int) -> TooLarge:
        return TooLarge(f"A number has more than {MAX_DIGITS:,} digits.", self.numbers[index])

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


def _abridged(alphabet: str) -> str:
    spaced = " ".join(alphabet)
    for run in ("0123456789", "123456789", ascii_lowercase, ascii_uppercase):
        spaced = spaced.replace(" ".join(run), f"{run[0]}-{run[-1]}")
    return spaced
