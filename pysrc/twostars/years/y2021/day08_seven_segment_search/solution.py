"""Seven Segment Search: how often a segment is lit does not depend on what it is called."""

from typing import NamedTuple

from twostars.text import Text

WIRES = "abcdefg"
DIGITS = ["abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg"]
PLAIN = (2, 3, 4, 7)  # the lengths that only one digit has


class Display(NamedTuple):
    patterns: list[str]  # the wires of each in alphabetical order
    output: list[str]


def parse(text: Text) -> list[Display]:
    """An entry may be broken after its bar, as the puzzle prints its examples."""
    displays, index = [], 0
    while index < len(text):
        if text.lines[index].endswith("|"):
            halves = text.line(index, "{patterns:words} |") + text.line(index + 1, "{output:words}")
        else:
            halves = text.line(index, "{patterns:words} | {output:words}")
        display = Display(*(["".join(sorted(word)) for word in half] for half in halves))
        if sorted(display.patterns) != sorted(by_digit(display.patterns)):
            raise text.expected(index, "the ten digits of one wiring before the bar")
        index += text.lines[index].endswith("|")
        if len(display.output) != 4 or not set(display.output) <= set(display.patterns):
            raise text.expected(index, "four of the ten patterns after the bar")
        displays.append(display)
        index += 1
    return displays


def part1(displays: list[Display]) -> int:
    return sum(len(word) in PLAIN for display in displays for word in display.output)


def part2(displays: list[Display]) -> int:
    return sum(map(reading, displays))


def reading(display: Display) -> int:
    patterns = by_digit(display.patterns)
    return int("".join(str(patterns.index(word)) for word in display.output))


def by_digit(patterns: list[str]) -> list[str]:
    """The patterns for 0 to 9, under the only wiring that could give these."""
    wiring = str.maketrans(dict(zip(SEGMENTS, ranked(patterns))))
    return ["".join(sorted(digit.translate(wiring))) for digit in DIGITS]


def ranked(patterns: list[str]) -> list[str]:
    """The wires by how often they are lit. Being part of the 4 breaks both ties."""
    lit = "".join(patterns)
    four = next((pattern for pattern in patterns if len(pattern) == 4), "")
    return sorted(WIRES, key=lambda wire: (lit.count(wire), wire in four))


SEGMENTS = ranked(DIGITS)
