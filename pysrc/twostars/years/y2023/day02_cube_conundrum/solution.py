"""Cube Conundrum: all that matters of a game is its largest count of each colour."""

from math import prod
from operator import le
from typing import NamedTuple

from twostars.text import Text

COLOURS = ("red", "green", "blue")
Cubes = tuple[int, ...]  # a count for each colour


class Game(NamedTuple):
    number: int
    handfuls: list[Cubes]

    def fewest(self) -> Cubes:
        return tuple(map(max, zip(*self.handfuls)))

    def fits(self, bag: Cubes) -> bool:
        return all(map(le, self.fewest(), bag))


def parse(text: Text) -> list[Game]:
    games = [
        Game(number, [handful(text, index, shown) for shown in record.rstrip(";").split(";")])
        for index, (number, record) in enumerate(text.each("Game {id:natural}: {cubes:text}"))
    ]
    text.distinct((game.number for game in games), "Game")
    return games


def handful(text: Text, index: int, shown: str) -> Cubes:
    counts: dict[str, int] = {}
    for item in map(str.strip, shown.split(",")):
        count, _, colour = item.partition(" ")
        if not count.isdigit() or colour not in COLOURS:
            raise text.expected(index, "a number and then red, green or blue", item)
        if colour in counts:
            raise text.expected(index, "each colour once in a handful", shown.strip())
        counts[colour] = text.number(index, count)
    return tuple(counts.get(colour, 0) for colour in COLOURS)


def part1(games: list[Game], *, red: int, green: int, blue: int) -> int:
    return sum(game.number for game in games if game.fits((red, green, blue)))


def part2(games: list[Game]) -> int:
    return sum(prod(game.fewest()) for game in games)
