"""If You Give A Seed A Fertilizer: a map moves whole ranges, so only their ends need following."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.intervals import Span, merged
from twostars.progress import tracked
from twostars.text import Text

HEADING = "{source:[a-zA-Z]+}-to-{target:[a-zA-Z]+} map:"
LINE = "{destination:natural} {source:natural} {length:natural}"


class Rule(NamedTuple):
    source: Span
    shift: int


class Map(NamedTuple):
    target: str
    rules: list[Rule]  # in order, and none overlaps another


class Almanac(NamedTuple):
    seeds: list[int]
    maps: list[Map]  # from seed to location


def parse(text: Text) -> Almanac:
    (seeds,) = text.line(0, "seeds: {seeds:naturals}")
    text.line(1, HEADING)
    starts = [index for index, line in enumerate(text.lines) if index and line[0].isalpha()]
    blocks = [text[low:high] for low, high in pairwise([*starts, len(text)])]
    sources = [block.line(0, HEADING)[0] for block in blocks]
    for index, source in enumerate(sources):
        if source in sources[:index]:
            raise blocks[index].error(0, f"There is already a map from {source}.")
    unused, maps, kind = dict(zip(sources, map(read_map, blocks))), [], "seed"
    while kind != "location":
        if kind not in unused:
            raise InputError(f"Expected a map from {kind} toward location. Was the paste cut off?")
        maps.append(unused.pop(kind))
        kind = maps[-1].target
    return Almanac(seeds, maps)


def read_map(block: Text) -> Map:
    rows = block[1:]
    rules = [Rule(Span(low, low + length - 1), to - low) for to, low, length in rows.each(LINE)]
    order = sorted((rule, index) for index, rule in enumerate(rules) if rule.source)
    for (lower, one), (upper, other) in pairwise(order):
        if lower.source & upper.source:
            earlier = rows.numbers[min(one, other)]
            raise rows.error(max(one, other), f"This source range overlaps that of line {earlier}.")
    return Map(block.line(0, HEADING)[1], [rule for rule, _ in order])


def part1(almanac: Almanac) -> int:
    return lowest(single_seeds(almanac), almanac.maps)


def part2(almanac: Almanac) -> int:
    return lowest(seed_ranges(almanac), almanac.maps)


def single_seeds(almanac: Almanac) -> list[Span]:
    return [Span(seed, seed) for seed in almanac.seeds]


def seed_ranges(almanac: Almanac) -> list[Span]:
    starts, lengths = almanac.seeds[::2], almanac.seeds[1::2]
    if len(starts) > len(lengths):
        raise NoAnswer("Part 2 reads the seed numbers in pairs, but there is one left over.")
    if not any(lengths):
        raise NoAnswer("Every range of seeds is empty.")
    return [Span(start, start + length - 1) for start, length in zip(starts, lengths) if length]


def lowest(spans: list[Span], maps: list[Map]) -> int:
    for _, rules in tracked(maps):
        spans = merged(piece.shifted(shift) for piece, shift in pieces(spans, rules))
    return spans[0].low


def pieces(spans: list[Span], rules: list[Rule]) -> Iterator[Rule]:
    """The spans, cut so that all of a piece moves by one shift."""
    for rest in spans:
        for source, shift in rules:
            if source.low <= rest.high and rest.low <= source.high:
                before, rest = rest.split(source.low)
                inside, rest = rest.split(source.high + 1)
                if before:
                    yield Rule(before, 0)
                yield Rule(inside, shift)
            if not rest:
                break
        else:
            yield Rule(rest, 0)
