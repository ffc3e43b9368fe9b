"""Line templates: one string gives a line's types, its spacing and the words of its errors.

    "#{id:natural} @ {x},{y}: {turn:left|right} {names:words}"

A bare field is a whole number with an optional sign. `_KINDS` lists the other kinds; a|b is a
choice, and anything else after the colon is a regular expression with no groups. A field whose
name begins with _ is checked and dropped. {{ and }} are braces.

Fixed words and choices match in either case, and a choice is given as the template spells it.
Spaces are optional beside punctuation, and so is a final full stop.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import takewhile
from string import Formatter
from typing import Any, NamedTuple

from twostars.words import listed, quoted


class Piece(NamedTuple):
    pattern: str
    what: str  # completes "Expected ..."
    convert: Callable[[str], Any] | None = None  # None: it gives no value
    wordy: bool = True  # it needs a space to part it from another such piece


class Misfit(NamedTuple):
    reach: int  # how many of the line's characters fit
    message: str


def _split(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _numbers(text: str) -> list[int]:
    return list(map(int, _split(text)))


def _list_of(item: str) -> str:
    return rf"{item}(?:(?: *+, *+| ++){item})*"


_KINDS = {
    "": Piece(r"[-+]?\d++", "a whole number", int),
    "natural": Piece(r"\d++", "a number with no sign", int),
    "integers": Piece(_list_of(r"[-+]?\d++"), "whole numbers", _numbers),
    "naturals": Piece(_list_of(r"\d++"), "numbers with no sign", _numbers),
    "word": Piece(r"\w+", "a word", str),
    "words": Piece(_list_of(r"\w++"), "words", _split),
    "letter": Piece("[A-Za-z]", "a letter", str),
    "text": Piece(r"\S(?:.*?\S)??", "some text", str),
}


class Template:
    def __init__(self, form: str):
        self._pieces: list[Piece] = []
        sketch, spaced = "", False
        for fixed, name, kind, _ in Formatter().parse(form):
            for token in re.findall(r" |\w+|.", fixed):
                if token != " ":
                    wordy = token[0].isalnum()
                    self._add(Piece(f"(?i:{re.escape(token)})", quoted(token), None, wordy), spaced)
                spaced = token == " "
            sketch += fixed
            if name is not None:
                self._add(_field(name, kind or ""), spaced)
                sketch += f"<{kind if _is_choice(kind or '') else name.strip('_')}>"
                spaced = False
        if form.endswith("."):
            self._pieces[-1] = self._pieces[-1]._replace(pattern=r"(?: *+\.)?")
        self.sketch = f"“{sketch}”"
        self._converts = [piece.convert for piece in self._pieces if piece.convert]
        self._whole = self._compiled(len(self._pieces))

    def rows(self, lines: Iterable[str]) -> list[tuple[Any, ...]]:
        """The fields of each line, up to the first that does not fit."""
        found = [match.groups() for match in takewhile(bool, map(self._whole.fullmatch, lines))]  # type: ignore[union-attr]
        columns = [map(convert, column) for convert, column in zip(self._converts, zip(*found))]
        return list(zip(*columns)) if columns else found

    def misfit(self, line: str) -> Misfit:
        """Where a line stops fitting, and what should have come there."""
        reach, what = 0, "the line to end"
        for count, piece in enumerate(self._pieces, 1):
            if not (match := self._compiled(count).match(line)):
                what = piece.what
                break
            reach = match.end()
        before = line[:reach] if reach <= 24 else "…" + line[reach - 23 : reach]
        rest = line[reach:].strip()
        found = quoted(rest, 24) if rest else "the end of the line"
        message = f"Expected {what} after {quoted(before)}, but found {found}."
        return Misfit(reach, f"{message} The line should be like {self.sketch}.")

    def _add(self, piece: Piece, spaced: bool) -> None:
        parted = spaced and piece.wordy and self._pieces and self._pieces[-1].wordy
        pattern = f"({piece.pattern})" if piece.convert else f"(?:{piece.pattern})"
        self._pieces.append(piece._replace(pattern=(" ++" if parted else " *+") + pattern))

    def _compiled(self, count: int) -> re.Pattern[str]:
        return re.compile("".join(piece.pattern for piece in self._pieces[:count]), re.ASCII)


template = cache(Template)


def _is_choice(kind: str) -> bool:
    return "|" in kind and not set(kind) & set("\\[(")


def _field(name: str, kind: str) -> Piece:
    called = name.strip("_").replace("_", " ")
    if kind in _KINDS:
        piece = _KINDS[kind]._replace(what=f"{_KINDS[kind].what} for <{called}>")
    elif _is_choice(kind):
        choices = kind.split("|")
        spelling = {choice.lower(): choice for choice in choices} | dict(zip(choices, choices))
        pattern = "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))
        what = listed([quoted(choice) for choice in choices if choice], "or")
        wordy = any(choice[:1].isalnum() for choice in choices)
        piece = Piece(
            f"(?i:{pattern})", what, lambda s: spelling.get(s) or spelling[s.lower()], wordy
        )
    else:
        piece = Piece(kind, f"the {called}", str)
    return piece._replace(convert=None) if name.startswith("_") else piece
