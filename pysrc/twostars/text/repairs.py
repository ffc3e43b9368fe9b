"""What a text would be without an accident that no cleaning can be sure of.

Detection takes such a repair only if it gives the text the shape of a real input.
"""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.text.cleaning import Paste

_LEAST_COPY = 40  # characters: a short input may well repeat itself
_MARGINS = range(40, 201)  # the columns at which editors and terminals wrap
_MOST_LINES = 3  # of an input whose long line is put together again


class Repair(NamedTuple):
    paste: Paste
    says: str
    sure: bool  # no real input looks like the text before the repair


def repairs(paste: Paste) -> Iterator[Repair]:
    if (once := first_copy(paste)) and len(once) > _LEAST_COPY:
        yield Repair(Paste(once), "This text was pasted twice, so one copy of it is used.", True)
    if joined := _joined(paste.whole.strip("\n").split("\n")):
        yield Repair(Paste(joined), "A long line was wrapped, and is read as one.", False)


def first_copy(paste: Paste) -> str | None:
    """The first half of a text whose second half is the same."""
    text = paste.whole.strip()
    half = (len(text) + 1) // 2
    once = text[:half].rstrip()
    if once and text[len(text) - half :].lstrip() == once:
        return paste.whole[: paste.whole.index(once) + len(once)]
    return None


def _joined(lines: list[str]) -> str | None:
    """The text with its last run of long lines made one, if that leaves next to no lines."""
    margin = max(map(len, lines))
    if margin not in _MARGINS:
        return None
    filled = [len(line) > margin - 20 or line.endswith("-") for line in lines]  # a minus may wrap
    start = filled.index(True)
    above, (*full, final) = lines[:start], lines[start:]
    if not full or len(above) >= _MOST_LINES or not all(filled[start:-1]):
        return None
    if not any(" " in line for line in full):
        glued = "".join(full)
    elif len(set(map(len, full))) == 1 or any(line.startswith(" ") for line in [*full[1:], final]):
        glued = "".join(line.ljust(margin) for line in full)  # cut at the margin, words and all
    else:
        glued = " ".join([*full, ""])
    return "\n".join([*above, glued + final])
