from random import Random


def generate(rng: Random, size: int, rare: bool) -> str:
    return "".join(rng.choices("^>v<", k=size + (size + rare) % 2)) + "\n"


def rarity(moves: str) -> str | None:
    return "an odd number of moves" if len(moves) % 2 else None
