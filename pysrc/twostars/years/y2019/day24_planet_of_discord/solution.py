"""Planet of Discord: a tile is an integer with a bit for each level, so all levels step at once."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.lib.cycles import orbit, until_repeat
from twostars.lib.idioms import last
from twostars.lib.points import SIDES, Point
from twostars.progress import counted
from twostars.text import Text

Bugs = tuple[int, ...]  # for each tile in reading order; a higher bit is a level further in
Links = list[list[int]]  # each tile's neighbours, as indices of `minute`'s boards

TILES = [Point(x, y) for y in range(5) for x in range(5)]
MIDDLE = 12
OUTER, INNER = 25, 50  # added to a tile's index


def parse(text: Text) -> Bugs:
    """The middle may be written as a question mark."""
    forms = ["([.#]{2}[.#?][.#]{2})" if y == 2 else "([.#]{5})" for y in range(5)]
    rows = [text.match(y, form, "a row of five . or #")[0] for y, form in enumerate(forms)]
    text.ends_after(5)
    return tuple(int(tile == "#") for tile in "".join(rows))


def part1(bugs: Bugs) -> int:
    return rating(layouts(bugs)[-1])


def part2(bugs: Bugs, *, minutes: int) -> int:
    return census(last(spread(bugs, minutes)))


def rating(bugs: Bugs) -> int:
    return sum(bug << tile for tile, bug in enumerate(bugs))


def census(bugs: Bugs) -> int:
    return sum(map(int.bit_count, bugs))


def layouts(bugs: Bugs) -> list[Bugs]:
    """Up to the first that comes twice."""
    links = [[TILES.index(near) for near in tile.around() if near in TILES] for tile in TILES]
    return until_repeat(orbit(bugs, lambda bugs: minute(bugs, links)))[0]


def spread(bugs: Bugs, minutes: int) -> Iterator[Bugs]:
    """At first and after each minute. Level 0 is bit `minutes`, which leaves room outwards."""
    if bugs[MIDDLE]:
        raise NoAnswer("The middle tile has a bug, but in part 2 it holds the next level.")
    links = [[] if index == MIDDLE else _folded(tile) for index, tile in enumerate(TILES)]
    start = tuple(bug << minutes for bug in bugs)
    return counted(orbit(start, lambda bugs: minute(bugs, links)), minutes + 1)


def minute(bugs: Bugs, links: Links) -> Bugs:
    boards = [*bugs, *[board << 1 for board in bugs], *[board >> 1 for board in bugs]]
    after = []
    for own, neighbours in zip(bugs, links):
        one = two = three = 0  # the levels at which at least so many neighbours are bugs
        for near in neighbours:
            board = boards[near]
            three |= two & board
            two |= one & board
            one |= board
        after.append(one ^ (three | (two & own)))
    return tuple(after)


def _folded(tile: Point) -> list[int]:
    middle, links = TILES[MIDDLE], []
    for step in SIDES:
        if tile + step == middle:
            links += [INNER + index for index, edge in enumerate(TILES) if edge - step not in TILES]
        elif tile + step in TILES:
            links.append(TILES.index(tile + step))
        else:
            links.append(OUTER + TILES.index(middle + step))
    return links
