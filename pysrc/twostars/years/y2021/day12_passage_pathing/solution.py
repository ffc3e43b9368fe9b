"""Passage Pathing: a path's future depends on which small caves it has seen, not on their order."""

from collections import Counter
from collections.abc import Iterator

from twostars.errors import InputError, NoAnswer
from twostars.progress import report
from twostars.text import Text

from .meta import MOVES, PASSAGES

Caves = dict[str, list[str]]  # where each leads
State = tuple[str, int, bool]  # the cave, a bit for each small one seen, and if one may come again


def parse(text: Text) -> Caves:
    PASSAGES.check(len(text))
    pairs = text.each("{cave:[a-z]+|[A-Z]+}-{cave:[a-z]+|[A-Z]+}")
    text.check(pairs, lambda pair: pair[0] != pair[1], "two different caves")
    text.distinct(("-".join(sorted(pair)) for pair in pairs), "The passage")
    caves: Caves = {}
    for one, other in pairs:
        caves.setdefault(one, []).append(other)
        caves.setdefault(other, []).append(one)
    for name in ("start", "end"):
        if name not in caves:
            raise InputError(f"Expected a cave called “{name}”, but found none.")
    for line, (one, other) in zip(text.numbers, pairs):
        if one.isupper() and other.isupper():
            raise NoAnswer("A path could go to and fro between these big caves for ever.", line)
    return caves


def part1(caves: Caves) -> int:
    return sum(ends["end"] for ends in waves(caves, again=False))


def part2(caves: Caves) -> int:
    return sum(ends["end"] for ends in waves(caves, again=True))


def waves(caves: Caves, again: bool) -> Iterator[Counter[str]]:
    """How many paths are in each cave after one move, after two, and so on."""
    bits = {cave: cave.islower() << index for index, cave in enumerate(caves)}
    paths: dict[State, int] = {("start", 0, again): 1}
    moves = 0
    while paths:
        moves += sum(len(caves[cave]) for cave, _, _ in paths)
        if moves > MOVES.most:
            raise MOVES.error()
        longer: dict[State, int] = {}
        ends: Counter[str] = Counter()
        for (cave, seen, spare), count in paths.items():
            for near in caves[cave]:
                if near != "start" and (spare or not seen & bits[near]):
                    state = near, seen | bits[near], spare and not seen & bits[near]
                    longer[state] = longer.get(state, 0) + count
        for (cave, _, _), count in longer.items():
            ends[cave] += count
        yield ends
        paths = {state: count for state, count in longer.items() if state[0] != "end"}
        report(moves, MOVES.most)
