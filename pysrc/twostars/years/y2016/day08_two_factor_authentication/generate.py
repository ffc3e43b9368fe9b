"""Works backwards: turns the pixels of some letters into the corner, and puts them out."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.lib.letters import FONTS
from twostars.making import lines

from .meta import META
from .solution import COLUMN, RECT, ROW, Instruction, Screen, carry_out, lit, part2, screens

WIDTH, HEIGHT = META.defaults(1).values()


def generate(rng: Random, size: int, rare: bool) -> str:
    screen = _written("".join(rng.choices(list(FONTS[HEIGHT]), k=size)))
    program = list(_undoing(rng, screen))[::-1]
    return lines(program[:1] * rare + program)


def _written(word: str) -> Screen:
    """Five columns to a letter, of which the narrow I takes the middle three."""
    glyphs = [["." * (c == "I") + row for row in FONTS[HEIGHT][c]] for c in word]
    rows = ("".join(piece.ljust(5, ".") for piece in pieces) for pieces in zip(*glyphs))
    return [list(row.ljust(WIDTH, ".")) for row in rows]


def _undoing(rng: Random, screen: Screen) -> Iterator[Instruction]:
    def turn_back(kind: int, line: int, by: int) -> Iterator[Instruction]:
        if by:
            carry_out(Instruction(kind, line, -by), screen)
            yield Instruction(kind, line, by)

    chance = 0.9
    while lit(screen):
        for x in range(WIDTH):
            places = [y for y in range(HEIGHT) if screen[y][x] == "#"]
            if places and rng.random() < chance:
                yield from turn_back(COLUMN, x, rng.choice(places))
        rows = list(takewhile(lambda row: "#" in row, map("".join, screen)))
        chance = 0.1 if rows else 1
        if rows:
            run = min(max(map(len, row.split("."))) for row in rows)
            for y, row in enumerate(rows):
                yield from turn_back(ROW, y, row.index("#" * run))
                screen[y][:run] = "." * run
            yield Instruction(RECT, run, len(rows))


def rarity(program: list[Instruction]) -> str | None:
    if any(
        not 0 < b < (WIDTH if kind == ROW else HEIGHT) for kind, _, b in program if kind != RECT
    ):
        return "a rotation by nothing, or by a whole turn or more"
    try:
        word = part2(program, width=WIDTH, height=HEIGHT).value
    except NoAnswer:
        return "a screen that ends without letters"
    screen = last(screens(program, WIDTH, HEIGHT))
    if screen != _written(word):
        return "letters that do not stand five columns apart"
    drawn = sum(a * b for kind, a, b in program if kind == RECT)
    return "a rectangle over lit pixels" if drawn > lit(screen) else None
