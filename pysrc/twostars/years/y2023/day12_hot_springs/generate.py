"""True rows of two to six groups, with about two thirds of their springs then hidden."""

from random import Random

from twostars.making import lines, partition, retry

from .meta import META
from .solution import Row, arrangements, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    longest = min(20, 5 + size // 2)
    rows = (retry(lambda: _row(rng, longest, rare), _is_modest) for _ in range(size))
    return lines(f"{springs} {','.join(map(str, groups))}" for springs, groups in rows)


def rarity(rows: list[Row]) -> str | None:
    if any(len(row.springs) > 20 for row in rows):
        return "a row of more than 20 springs"
    if any("?" not in row.springs for row in rows):
        return "a row with no unknown spring"
    if any(len(row.groups) < 2 for row in rows):
        return "a row with a single group"
    if part2(rows, **META.defaults(2)) >= 2**53:
        return "more arrangements than a double can count"
    return None if all(map(arrangements, rows)) else "a row with no arrangement"


def _is_modest(row: Row) -> bool:
    return arrangements(row.unfolded(META.defaults(2)["copies"])) < 10**12


def _row(rng: Random, longest: int, rare: bool) -> Row:
    length = rng.randint(longest // 2 + 1, longest)
    count = rng.randint(2, min(6, max(2, length // 3)))
    damaged = rng.randint(max(count, length // 3), length - count + 1)
    groups = partition(rng, damaged, count)
    gaps = partition(rng, length - damaged + 2, count + 1)
    true = "".join("." * gap + "#" * size for gap, size in zip(gaps, [*groups, 0]))[1:-1]
    springs = [rng.choice([spring, "?", "?"]) for spring in true]
    springs[rng.randrange(length)] = "#" if rare else "?"
    return Row("".join(springs), groups)
