"""A shift a night, shuffled. Some begin before midnight, and some guards never sleep."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from twostars.errors import NoAnswer
from twostars.text import Paste

from .log import Shift
from .solution import parse, part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    guards = rng.sample(range(10, 3_600), min(23, 2 + size // 4))
    first = date(1518, 1, 2) + timedelta(rng.randint(0, max(0, 326 - size)))
    if rare:
        first = date(1519, 1, 1) - timedelta(size // 2)
    nights = [first + timedelta(day) for day in range(size)]
    shifts = [_shift(rng, night, guards) for night in nights]
    while not _decided(shifts):
        for index in rng.sample(range(size), 1 + size // 10):
            shifts[index] = _shift(rng, nights[index], guards)
    lines = _records(shifts)
    rng.shuffle(lines)
    return "".join(lines)


def _shift(rng: Random, night: date, guards: list[int]) -> Shift:
    """The first guard takes extra shifts, and dozes briefly around the same minute in each."""
    guard, start = rng.choice([guards[0], *guards]), rng.randint(rng.choice((-14, -4, -4)), 4)
    began = f"{night - timedelta(start < 0)} {23 * (start < 0):02}:{start % 60:02}"
    if guard == guards[0]:
        habit, (before, after) = 10 + guard % 45, rng.choices((0, 0, 1, 3), k=2)
        return began, guard, [(str(night), habit - before, habit + after + 1)]
    wakeful = guards.index(guard) % 7 == 2
    count = 0 if wakeful else rng.choice((1, 1, 1, 1, 2, 2, 2, 3))
    minutes = sorted(rng.sample(range(max(0, start + 1), 60), 2 * count))
    return began, guard, [(str(night), *nap) for nap in zip(minutes[::2], minutes[1::2])]


def _decided(shifts: list[Shift]) -> bool:
    """Whether both parts have an answer: different ones, as in real inputs, given room."""
    try:
        return part1(shifts) != part2(shifts) or len(shifts) < 12
    except NoAnswer:
        return False


def _records(shifts: list[Shift]) -> list[str]:
    lines = [f"[{began}] Guard #{guard} begins shift\n" for began, guard, _ in shifts]
    for _, _, naps in shifts:
        for night, asleep, awake in naps:
            lines += (
                f"[{night} 00:{asleep:02}] falls asleep\n",
                f"[{night} 00:{awake:02}] wakes up\n",
            )
    return lines


def rarity(shifts: list[Shift]) -> str | None:
    times = [line[1:17] for line in _records(shifts)]
    if any(not time.startswith("1518") for time in times):
        return "a year other than 1518"
    if len(set(times)) < len(times):
        return "two records in the same minute"
    if any(not (began[11:] >= "23:45" or began[11:] <= "00:05") for began, _, _ in shifts):
        return "a shift that begins far from midnight"
    if any(len({night for night, _, _ in naps}) > 1 for _, _, naps in shifts):
        return "a shift of more than one night"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Drop a run of whole shifts, or one nap, and keep the other lines in their order."""
    shifts = parse(Paste(text).text("lower"))
    place = {line[:18]: index for index, line in enumerate(text.splitlines())}

    def written(kept: list[Shift]) -> str:
        return "".join(sorted(_records(kept), key=lambda line: place.get(line[:18], 0)))

    run = len(shifts) // 2
    while run:
        for start in range(0, len(shifts), run):
            yield written(shifts[:start] + shifts[start + run :])
        run //= 2
    for index, (began, guard, naps) in enumerate(shifts):
        for nap in naps:
            fewer = (began, guard, [other for other in naps if other != nap])
            yield written([*shifts[:index], fewer, *shifts[index + 1 :]])
