"""An exchange, then a spin or a partner, and so on; the line comes round within 120 dances."""

from random import Random
from string import ascii_lowercase as letters

from twostars.errors import NoAnswer
from twostars.making import retry

from .solution import EXCHANGE, PARTNER, SPIN, Move, lined_up, power, split

PROGRAMS, LONGEST_CYCLE = 16, 120


def generate(rng: Random, size: int, rare: bool) -> str:
    opening = [_move(rng, number) for number in range(size - 40)]
    moves = retry(
        lambda: opening + [_move(rng, number) for number in range(len(opening), size)],
        lambda moves: rare or not rarity(moves),
    )
    spin = Move(SPIN, PROGRAMS, PROGRAMS, f"s{PROGRAMS}")
    return ",".join(move.written for move in moves + [spin] * rare) + "\n"


def rarity(moves: list[Move]) -> str | None:
    if any(a % PROGRAMS == 0 if kind == SPIN else a == b for kind, a, b, _ in set(moves)):
        return "a move that changes nothing"
    try:
        places, names = split(moves, PROGRAMS)
    except NoAnswer:
        return f"a move for more than {PROGRAMS} programs"
    lines = (lined_up(power(places, n), power(names, n)) for n in range(1, LONGEST_CYCLE + 1))
    return None if letters[:PROGRAMS] in lines else f"a cycle of over {LONGEST_CYCLE} dances"


def _move(rng: Random, number: int) -> Move:
    a, b = rng.sample(range(PROGRAMS), 2)
    if number % 2 == 0:
        return Move(EXCHANGE, a, b, f"x{a}/{b}")
    if rng.random() < 0.5:
        return Move(SPIN, a or b, a or b, f"s{a or b}")
    return Move(PARTNER, a, b, f"p{letters[a]}/{letters[b]}")
