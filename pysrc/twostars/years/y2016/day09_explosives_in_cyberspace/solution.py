"""Explosives in Cyberspace: the length needs no text, so long as the markers nest."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.progress import report
from twostars.text import Text
from twostars.words import quoted

from .meta import BITS, COPIED

MARKER = re.compile(r"\((\d{1,18})x(\d{1,18})\)")
WELL_FORMED = re.compile(rf"(?:[A-Za-z]+|{MARKER.pattern})*", re.ASCII)


class Marker(NamedTuple):
    start: int
    end: int
    reach: int  # where its data ends
    times: int

    @property
    def gain(self) -> int:
        """By how much expanding it once makes the file longer."""
        return (self.reach - self.end) * self.times - (self.reach - self.start)


def parse(text: Text) -> str:
    lines = [line.replace(" ", "") for line in text.lines]
    file = "".join(lines)
    fitting = next(WELL_FORMED.finditer(file)).end()
    if fitting < len(file):
        index = bisect_right(list(accumulate(map(len, lines))), fitting)
        raise text.expected(index, "a letter or a marker like “(4x2)”", file[fitting:][:12])
    try:
        list(outermost(file))
    except NoAnswer as error:
        raise text.error(-1, f"{error} Was the paste cut off?") from None
    return file


def part1(file: str) -> int:
    return len(file) + sum(marker.gain for marker in outermost(file))


def part2(file: str) -> int:
    if (markers := nested(file)) is None:
        return expanded_length(file)
    return len(file) + sum(marker.gain * copies for marker, copies in markers)


def read(found: re.Match[str]) -> Marker:
    return Marker(*found.span(), found.end() + int(found[1]), int(found[2]))


def first_marker(file: str, start: int = 0) -> Marker | None:
    if not (found := MARKER.search(file, start)):
        return None
    marker = read(found)
    if marker.reach > len(file):
        raise NoAnswer(f"The marker {quoted(found[0])} reaches past the end.")
    return marker


def outermost(file: str) -> Iterator[Marker]:
    at = 0
    while marker := first_marker(file, at):
        yield marker
        at = marker.reach


def nested(file: str) -> list[tuple[Marker, int]] | None:
    """Each marker and the number of its copies, or None if one is cut by or outlasts another."""
    markers, in_force = [], [(len(file), 1)]
    for marker in map(read, MARKER.finditer(file)):
        while in_force[-1][0] <= marker.start:
            in_force.pop()
        reach, copies = in_force[-1]
        if marker.reach > reach:
            return None
        BITS.check(copies.bit_length())
        markers.append((marker, copies))
        in_force.append((marker.reach, copies * marker.times))
    return markers


def expanded_length(file: str) -> int:
    """By writing out the first marker's data, again and again."""
    length = copied = 0
    while marker := first_marker(file):
        length += marker.start
        copied += len(file) + marker.gain - marker.start
        if copied > COPIED.most:
            raise COPIED.error()
        report(copied, COPIED.most)
        file = file[marker.end : marker.reach] * marker.times + file[marker.reach :]
    return length + len(file)
