"""Elves with 1 to 15 snacks: the fewer they carry, the larger each one is."""

from random import Random

from twostars.making import lines, retry


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> list[list[int]]:
        counts = [1 + index % 15 for index in range(size)]
        rng.shuffle(counts)
        return [[rng.randint(1_000, 1_500 + 68_000 // n) for _ in range(n)] for n in counts]

    elves = retry(make, lambda elves: not rarity(elves))
    if rare:
        elves.append(max(elves, key=sum))
    return "\n".join(map(lines, elves))


def rarity(elves: list[list[int]]) -> str | None:
    leaders = sorted(map(sum, elves))[-4:]
    if len(leaders) < 3:
        return "fewer than three elves"
    if not all(map(all, elves)):
        return "a snack of no calories"
    return "a tie among the leaders" if len(set(leaders)) < len(leaders) else None
