"""A framed fir in one quarter of the room, among stray robots, wound back some thousand seconds."""

from collections.abc import Iterator
from random import Random

from twostars.errors import NoAnswer
from twostars.lib.idioms import batches
from twostars.making import lines

from .meta import META
from .solution import Robot, axes, part2, tiles

WIDTH, HEIGHT = META.defaults(2).values()
BOUGHS = [0, 1, 2, 3, 2, 3, 4, 5, 6, 4, 5, 6, 7, 8, 6, 7, 8, 9, 10, 1, 1, 1, 1]  # half widths
SPEEDS = [*range(-99, 0), *range(1, 100)]
FEW = 12


def generate(rng: Random, size: int, rare: bool) -> str:
    left, top = rng.randint(12, 19) + rng.choice([0, 39]), rng.randint(11, 18) + rng.choice([0, 41])
    frame = [(x, y) for x in range(31) for y in range(33) if x in (0, 30) or y in (0, 32)]
    fir = [(15 + x, y) for y, half in enumerate(BOUGHS, 5) for x in range(-half, half + 1)]
    places = [(left + x, top + y) for x, y in frame + fir]
    room = [(x, y) for x in range(WIDTH) for y in range(HEIGHT)]
    outside = [(x, y) for x, y in room if not (0 <= x - left < 31 and 0 <= y - top < 33)]
    places += rng.sample(outside, size - len(places))
    if rare:
        places[-1] = places[0]
    rng.shuffle(places)
    second = rng.randint(6_000, 8_500)

    def robot(x: int, y: int) -> str:
        dx, dy = rng.choices(SPEEDS, k=2)
        return f"p={(x - dx * second) % WIDTH},{(y - dy * second) % HEIGHT} v={dx},{dy}"

    return lines(robot(x, y) for x, y in places)


def rarity(robots: list[Robot]) -> str | None:
    if any(max(abs(robot.dx), abs(robot.dy)) >= WIDTH for robot in robots):
        return "a robot that crosses the whole room in a second"
    if len(robots) <= FEW:
        return None
    try:
        second, picture = part2(robots, width=WIDTH, height=HEIGHT)
    except NoAnswer:
        return "robots that form no picture"
    if len(set(tiles(*axes(robots, WIDTH, HEIGHT), int(second)))) < len(robots):
        return "two robots on one tile of the picture"
    return None if picture.count("#" * 31) == 2 else "a picture without a whole frame"


def shrinks(text: str) -> Iterator[str]:
    """A handful of robots, for part 1. Dropping only a few would spoil the picture."""
    rows = text.splitlines()
    if len(rows) > FEW:
        yield from map(lines, batches(rows, FEW))
    else:
        yield from (lines(rows[:at] + rows[at + 1 :]) for at in range(len(rows)))
