"""Permutation Promenade: moves of places and swaps of names do not disturb each other."""

from string import ascii_lowercase as letters
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.words import plural, quoted

FORMS = "s{size:natural}", "x{a:natural}/{b:natural}", "p{a:letter}/{b:letter}"
SPIN, EXCHANGE, PARTNER = range(3)
Permutation = list[int]


class Move(NamedTuple):
    kind: int
    a: int  # a size, a place, or a name's place in the alphabet
    b: int
    written: str


def parse(text: Text) -> list[Move]:
    items = text.items()
    known: dict[str, Move] = {}
    for index, item in enumerate(items.lines):
        if item not in known:
            kind, fields = items.either(index, *FORMS)
            numbers = list(map(letters.index, fields)) if kind == PARTNER else fields
            known[item] = Move(kind, numbers[0], numbers[-1], item)
    return [known[item] for item in items.lines]


def part1(moves: list[Move], *, programs: int) -> str:
    return part2(moves, programs=programs, dances=1)


def part2(moves: list[Move], *, programs: int, dances: int) -> str:
    places, names = split(moves, programs)
    return lined_up(power(places, dances), power(names, dances))


def starting_line(moves: list[Move], programs: int) -> str:
    """The programs in order, if they are enough for every move."""
    for kind, a, b, written in dict.fromkeys(moves):
        if max(a, b) >= programs + (kind == SPIN):
            raise NoAnswer(f"The move {quoted(written)} needs over {plural(programs, 'program')}.")
    return letters[:programs]


def split(moves: list[Move], programs: int) -> tuple[Permutation, Permutation]:
    """Where each place's program comes from in one dance, and what each name turns into."""
    places = list(range(len(starting_line(moves, programs))))
    bearers = list(places)  # of each name
    for kind, a, b, _ in moves:
        if kind == SPIN:
            places = places[-a:] + places[:-a]
        else:
            row = places if kind == EXCHANGE else bearers
            row[a], row[b] = row[b], row[a]
    return places, [bearers.index(program) for program in range(programs)]


def power(permutation: Permutation, times: int) -> Permutation:
    result = sorted(permutation)
    while times:
        if times % 2:
            result = [permutation[item] for item in result]
        permutation, times = [permutation[item] for item in permutation], times // 2
    return result


def lined_up(places: Permutation, names: Permutation) -> str:
    return "".join(letters[names[program]] for program in places)
