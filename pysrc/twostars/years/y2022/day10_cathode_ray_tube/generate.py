"""A program of 240 cycles that draws eight letters, moving the sprite every few pixels."""

from itertools import groupby, pairwise
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.letters import FONTS
from twostars.making import lines, retry

from .solution import PIXELS, WIDTH, part2, register


def generate(rng: Random, size: int, rare: bool) -> str:
    # The sprite cannot leave its start before two pixels are lit.
    word = [rng.choice("BEFPRZ"), *rng.choices("ABCEFGHJKLPRUZ", k=size - 1)]
    pixels = "".join(FONTS[6][letter][y] + "." for y in range(6) for letter in word)
    program = retry(lambda: _drawing(rng, pixels), lambda program: 136 <= len(program) <= 145)
    return lines([*program, *["addx 3"] * rare])


def _drawing(rng: Random, pixels: str) -> list[str]:
    values = [1, 1]
    while (done := len(values)) < PIXELS:
        held = range(done, min(PIXELS, done + rng.choice([2, 2, 2, 2, 3, 4])))
        fitting = [
            sprite
            for sprite in range(-1, WIDTH)
            if all((abs(sprite - at % WIDTH) <= 1) == (pixels[at] == "#") for at in held)
        ]
        if fitting:
            values += [rng.choice(fitting)] * len(held)
    runs = [(value, len(list(run))) for value, run in groupby(values)]
    program: list[str] = []
    for (value, cycles), (following, _) in pairwise(runs):
        program += [*["noop"] * (cycles - 2), f"addx {following - value}"]
    return program + ["noop"] * runs[-1][1]


def rarity(changes: list[int]) -> str | None:
    if len(changes) != PIXELS:
        return "a program that does not take 240 cycles"
    if not all(-1 <= value <= WIDTH for value in register(changes, PIXELS)):
        return "a sprite that leaves the screen"
    try:
        return None if len(part2(changes).value) == 8 else "a screen without eight letters"
    except NoAnswer:
        return "a screen that cannot be read"
