"""Lines that are corrupted or incomplete, with an odd number of the incomplete ones."""

from random import Random

from twostars.making import lines

from .solution import CLOSER, check


def generate(rng: Random, size: int, rare: bool) -> str:
    length = min(109, 10 + size)
    rows = [_line(rng, length, corrupt=row >= (size // 2 | 1)) for row in range(size)]
    return lines(rng.sample(rows, size) + ["[<>]"] * rare)


def rarity(rows: list[str]) -> str | None:
    if all(check(row).owed for row in rows):
        return None
    return "a line that is complete, or closes a chunk that was never opened"


def _line(rng: Random, length: int, corrupt: bool) -> str:
    line, owed = "", ""
    wrong = rng.randrange(2, length) if corrupt else None
    for at in range(length):
        if at == wrong:
            line += rng.choice([closer for closer in CLOSER.values() if closer != owed[-1]])
        elif len(owed) > rng.randint(1, 24):
            line, owed = line + owed[-1], owed[:-1]
        else:
            line += rng.choice([*CLOSER])
            owed += CLOSER[line[-1]]
    return line
