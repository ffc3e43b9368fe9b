"""A word in stars, about two to a pixel, each sent back in time along a random velocity."""

from collections.abc import Iterator
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.letters import FONTS, UNKNOWN, read
from twostars.making import lines
from twostars.text import Paste

from .sky import Sky, Star, later
from .solution import TALLEST, parse, part2

SPEEDS = (-5, -4, -3, -2, -1, 1, 2, 3, 4, 5)
PITCH = 8  # columns from one letter to the next


def generate(rng: Random, size: int, rare: bool) -> str:
    second = rng.randint(10_000, 10_999) if size >= 8 else rng.randint(3, 20 * size**2)
    left, top = rng.randint(100, 200) - 300 * rare, rng.randint(100, 200)
    speeds = range(-9, 10) if rare else SPEEDS
    font = FONTS[TALLEST]
    while True:
        pixels = [
            (left + PITCH * place + x, top + y)
            for place, letter in enumerate(rng.choices(list(font), k=size))
            for y, row in enumerate(font[letter])
            for x, cell in enumerate(row)
            if cell == "#"
        ]
        pixels = rng.sample(pixels * 2, 2 * len(pixels))
        moving: list[Star] = [(*pixel, rng.choice(speeds), rng.choice(speeds)) for pixel in pixels]
        stars = later(moving, -second)
        if rare or not rarity(stars):
            return _written(stars)


def _written(stars: list[Star]) -> str:
    return lines("position=<{:6}, {:6}> velocity=<{:2}, {:2}>".format(*star) for star in stars)


def rarity(stars: list[Star]) -> str | None:
    if any(speed not in SPEEDS for star in stars for speed in star[2:]):
        return "a speed of 0, or of more than 5"
    try:
        second = part2(stars)
    except NoAnswer:
        return "no message"
    sky = Sky(stars)
    rows = sky.rows(second)
    if len(rows) != TALLEST or UNKNOWN in read(rows):
        return "a message that is not in the usual letters"
    around = [sky.extent(second - 1), sky.extent(second + 1)]
    if not second or any(a <= b for near in around for a, b in zip(near, sky.extent(second))):
        return "a message at a second when the sky is not both lowest and narrowest"
    if min(min(star[:2]) for star in later(stars, second)) < 0:
        return "a message at negative coordinates"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Start later, drop the letters at one end, or keep one star to a pixel."""
    stars = parse(Paste(text).text("lower"))
    second = Sky(stars).tightest()
    aligned = later(stars, second)
    for left in (3, second // 2):
        if 0 < left < second:
            yield _written(later(aligned, -left))
    columns = {star[0] for star in aligned}
    for gap in sorted(x for x in columns if x + 1 not in columns)[:-1]:
        for side in (True, False):
            yield _written([s for s, (x, *_) in zip(stars, aligned) if (x <= gap) == side])
    for order in (1, -1):
        single = {now[:2]: star for star, now in list(zip(stars, aligned))[::order]}
        if len(single) < len(stars):
            yield _written(list(single.values()))
