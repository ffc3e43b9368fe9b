"""Compares someone's answer with ours, and says nothing of ours but on which side it lies."""

import re
from fractions import Fraction
from typing import Literal

from twostars.errors import InputError

Comparison = Literal["right", "too-high", "too-low", "wrong"]

_LEAD = re.compile(
    r"^.*[a-z].*(?:[:=]|->|\s(?:is|was)(?=\s))\s*"
    r"|^(?:day\s*\d+\W+)?part\s*(?:[12]|one|two)\s+(?:-\s+)?",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"[-+]?\d{1,3}(?:[,_.' \xa0\u202f]\d{3})+", re.ASCII)


def compare(given: str, ours: str) -> Comparison:
    """A label, a full stop, brackets, quotes, separators and the case of letters are forgiven."""
    given = _meant(given)
    if not given:
        raise InputError("There is no answer to check: type yours first.")
    if not re.fullmatch(r"-?\d+", ours):
        return "right" if _items(given) == _items(ours) else "wrong"
    number = re.fullmatch(r"\+?(-?)(\d+)(?:\.0+)?", _ungrouped(given), re.ASCII)
    if not number:
        return "wrong"
    written = number[1] + number[2]
    if written == ours:
        return "right"
    if ours != "0" and ours.startswith("0"):  # a row of digits, not an amount
        return "wrong"
    theirs, right = _order(written), _order(ours)
    return "right" if theirs == right else "too-high" if theirs > right else "too-low"


def advice(given: str, ours: str) -> str | None:
    """For an answer that is right: what the puzzle's site would refuse in the way it is written."""
    written = _meant(given)
    if ours.isupper() and not written.isupper():
        return "The site wants it in capitals."
    if ours.islower() and not written.islower():
        return "The site wants it in lower case."
    if "," in ours and written != ours:
        return "The site wants only commas between the items, with no spaces or quotes."
    return None


def amount(given: str) -> int | None:
    """The whole number that an answer stands for, written as 1.5e+21 too."""
    written = _ungrouped(_meant(given))
    if re.fullmatch(r"[-+]?\d{1,300}(?:\.0+|(?:\.\d{1,30})?[eE]\+?\d\d?)?", written, re.ASCII):
        return int(Fraction(written))
    return None


def _ungrouped(given: str) -> str:
    return re.sub(r"[^-\d]", "", given) if _GROUPED.fullmatch(given) else given


def _meant(given: str) -> str:
    bare = _LEAD.sub("", given.replace("\u2212", "-").strip()).rstrip(".!; ")
    return bare.strip("()[]`'\"").strip()


def _items(text: str) -> list[str]:
    return re.findall(r"[^\s,'\"]+", text.lower())


def _order(number: str) -> tuple[int, list[int]]:
    """A key that sorts numbers by value. int() refuses the longest answers."""
    sign, digits = -1 if number.startswith("-") else 1, number.lstrip("-").lstrip("0")
    return sign * len(digits), [sign * int(digit) for digit in digits]
