"""Short compass moves, longer runs and turns. Short lists get more than their share of 270s."""

from random import Random

from twostars.making import lines

from .solution import Instruction


def generate(rng: Random, size: int, rare: bool) -> str:
    turns = [90, 180, 270] if size < 100 else [90] * 7 + [180, 180, 270]
    if rare:
        turns += [0, 360, 450, 630]
    values = {"F": range(1, 101), "L": turns, "R": turns} | dict.fromkeys("NESW", range(1, 6))
    actions = [*rng.choices("NESWLRF", (3, 3, 3, 3, 4, 4, 7), k=size - 1), "F"]
    return lines(f"{action}{rng.choice(values[action])}" for action in actions)


def rarity(instructions: list[Instruction]) -> str | None:
    for action, value in instructions:
        if action in "LR" and value not in (90, 180, 270):
            return f"a turn of {value} degrees"
        if value == 0:
            return "a move of no distance"
    return None
