"""True rows of two to six groups, with about two thirds of their springs then hidden."""

from random import Random

from twostars.making import lines, partition

from .solution import Row, arrangements


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = min(20, 5 + size // 2)
    return lines(_row(rng, rng.randint(longest // 2 + 1, longest), rare) for _ in range(size))


def rarity(rows: list[Row]) -> str | None:
    if any(len(row.springs) > 20 for row in rows):
        return "a row of more than 20 springs"
    if any("?" not in row.springs for row in rows):
        return "a row with no unknown spring"
    if any(len(row.groups) < 2 for row in rows):
        return "a row with a single group"
    return None if all(map(arrangements, rows)) else "a row with no arrangement"


def _row(rng: Random, length: int, rare: bool) -> str:
    count = rng.randint(2, min(6, max(2, length // 3)))
    damaged = rng.randint(max(count, length // 3), length - count + 1)
    groups = partition(rng, damaged, count)
    gaps = partition(rng, length - damaged + 2, count + 1)
    true = "".join("." * gap + "#" * size for gap, size in zip(gaps, [*groups, 0]))[1:-1]
    springs = [rng.choice([spring, "?", "?"]) for spring in true]
    springs[rng.randrange(length)] = "#" if rare else "?"
    return f"{''.join(springs)} {','.join(map(str, groups))}"
