"""Lobby Layout: with x eastwards and y south-eastwards, two numbers name each hexagon."""

from collections import Counter

from twostars.lib.idioms import last
from twostars.progress import share
from twostars.text import Text

from .patches import Tile, exhibit, patches_of


def parse(text: Text) -> list[str]:
    """The paths, without any spaces or commas between their steps."""
    text.records(r"(?:[ns]?[ew][ ,]*+)++", "a path of the steps e, se, sw, w, nw and ne")
    return [line.replace(" ", "").replace(",", "") for line in text.lines]


def part1(paths: list[str]) -> int:
    return len(black_tiles(paths))


def part2(paths: list[str], *, days: int) -> int:
    patches, black = patches_of(black_tiles(paths), days), 0
    for index, patch in enumerate(patches):
        with share(index / len(patches), (index + 1) / len(patches)):
            black += last(exhibit(patch, days)).bit_count()
    return black


def end_of(path: str) -> Tile:
    """The order of the steps does not matter, so count letters. Only se and nw leave x alone."""
    count = path.count
    return count("e") - count("se") - count("w") + count("nw"), count("s") - count("n")


def black_tiles(paths: list[str]) -> list[Tile]:
    return [tile for tile, flips in Counter(map(end_of, paths)).items() if flips % 2]
