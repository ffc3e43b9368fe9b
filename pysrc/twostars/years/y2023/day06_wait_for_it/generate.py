"""Races of two-digit times that can all be won, the long one too. Some hold may tie the record."""

from random import Random

from twostars.making import lines, retry

from .solution import Race, Sheet, winning


def generate(rng: Random, size: int, rare: bool) -> str:
    def race() -> Race:
        time = rng.randint(35, 99)
        hold = time // 2 if rare else rng.randint(time // 8, time // 3)
        return Race(time, hold * (time - hold) + rng.choice([0, rng.randint(1, 9)]))

    def can_be_won(races: list[Race]) -> bool:
        joined = (int("".join(map(str, column))) for column in zip(*races))
        return rare or bool(winning(Race(*joined)))

    times, records = zip(*retry(lambda: [race() for _ in range(size)], can_be_won))
    rows = {"Time:": times, "Distance:": records}
    return lines(f"{name:8}" + "".join(f"{n:7}" for n in row) for name, row in rows.items())


def rarity(sheet: Sheet) -> str | None:
    races = [*sheet.races, sheet.long_race]
    return None if all(map(winning, races)) else "a race that cannot be won"
