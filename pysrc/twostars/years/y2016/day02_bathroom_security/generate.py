"""Five lines of random moves."""

from random import Random

from twostars.making import lines


def generate(rng: Random, size: int, rare: bool) -> str:
    lengths = [size, *(rng.randint(size * 3 // 4, size) for _ in range(4))]
    rng.shuffle(lengths)
    return lines("".join(rng.choices("UDLR", k=length)) for length in lengths)
