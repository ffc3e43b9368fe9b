"""Three things for each aunt. One aunt fits each part, and some others miss by one thing."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines, retry

from .solution import RANGES, TAPE, Aunts, Tests, fits


def generate(rng: Random, size: int, rare: bool) -> str:
    def aunt(tests: Tests, guessed: int) -> dict[str, int]:
        things = []
        for index, thing in enumerate(rng.sample(list(TAPE), rng.randint(3, 5) if rare else 3)):
            amounts = [n for n in range(11) if index < guessed or fits({thing: n}, tests)]
            things.append((thing, rng.choice(amounts)))
        return dict(rng.sample(things, len(things)))

    def fitting(things: dict[str, int]) -> tuple[bool, bool]:
        return fits(things, {}), fits(things, RANGES)

    def stranger() -> dict[str, int]:
        return aunt(rng.choice([{}, RANGES]), 1 if rng.random() < 8 / size else 3)

    aunts = [
        retry(lambda: aunt({}, 0), lambda things: fitting(things) == (True, False)),
        retry(lambda: aunt(RANGES, 0), lambda things: fitting(things) == (False, True)),
        *(retry(stranger, lambda things: not any(fitting(things))) for _ in range(size - 2)),
    ]
    rng.shuffle(aunts)
    return _numbered([", ".join(f"{thing}: {n}" for thing, n in a.items()) for a in aunts])


def rarity(aunts: Aunts) -> str | None:
    if list(aunts) != list(range(1, len(aunts) + 1)):
        return "aunts who are not numbered in order from 1"
    if any(len(things) != 3 for things in aunts.values()):
        return "an aunt with more or fewer than three things"
    if any(fits(things, {}) and fits(things, RANGES) for things in aunts.values()):
        return "an aunt who fits both parts"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Without a run of aunts, and numbered afresh."""
    rows = [line.partition(": ")[2] for line in text.splitlines()]
    run = len(rows)
    while run := run // 2:
        for start in range(0, len(rows), run):
            yield _numbered(rows[:start] + rows[start + run :])


def _numbered(rows: list[str]) -> str:
    return lines(f"Sue {number}: {row}" for number, row in enumerate(rows, 1))
