"""Short legs that never lead south at first, four long ones, and then a crossing."""

from random import Random

from twostars.errors import NoAnswer
from twostars.making import retry

from .solution import Turns, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    turns = retry(lambda: _turns(rng, size), part2)
    if rare:
        turns[:4] = [("R", 3)] * 4
    return ", ".join(f"{turn}{blocks}" for turn, blocks in turns) + "\n"


def _turns(rng: Random, size: int) -> Turns:
    turns = [(rng.choice("LR"), rng.randint(1, 5)) for _ in range(size)]
    if size > 30:
        for index in range(1, size // 3, 2):
            turns[index] = "L" if turns[index - 1][0] == "R" else "R", turns[index][1]
        for index, blocks in zip(rng.sample(range(size // 6, size // 3), 4), (45, 70, 185, 185)):
            turns[index] = turns[index][0], blocks + rng.randrange(10)
    return turns


def rarity(turns: Turns) -> str | None:
    if not all(blocks for _, blocks in turns):
        return "a leg of no blocks"
    try:
        return None if part2(turns) else "a walk that first meets itself at its start"
    except NoAnswer:
        return "a walk that never meets itself"
