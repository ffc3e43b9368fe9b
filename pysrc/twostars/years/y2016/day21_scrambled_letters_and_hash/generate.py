"""Operations of every kind, on eight letters."""

from random import Random

from twostars.making import lines

from .solution import EXCHANGE, LEFT, MOVE, REVERSE, RIGHT, SWAP, Operation


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_operation(rng, rare) for _ in range(size))


def _operation(rng: Random, rare: bool) -> str:
    (x, y), (a, b) = rng.sample(range(8), 2), rng.sample("abcdefgh", 2)
    steps = x + 8 * rare
    return rng.choice(
        [
            f"swap position {x} with position {y}",
            f"swap letter {a} with letter {b}",
            f"rotate {rng.choice(['left', 'right'])} {steps} step{'s' * (steps != 1)}",
            f"rotate based on position of letter {a}",
            f"reverse positions {min(x, y)} through {max(x, y)}",
            f"move position {x} to position {y}",
        ]
    )


def rarity(operations: list[Operation]) -> str | None:
    for kind, fields, _ in operations:
        if kind in (LEFT, RIGHT) and fields[0] > 7:
            return "a rotation by a whole turn or more"
        if kind in (SWAP, EXCHANGE, REVERSE, MOVE) and fields[0] == fields[1]:
            return "an operation that names one place twice"
    return None
