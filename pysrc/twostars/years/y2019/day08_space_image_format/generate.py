"""Five letters, each pixel at a depth of its own, with transparency above it and noise below."""

from random import Random

from twostars.lib.letters import FONTS
from twostars.making import retry

from .meta import META
from .solution import cut

WIDTH, HEIGHT = META.defaults(1).values()
LETTERS = "ABCEFGHJKLPRUYZ"


def generate(rng: Random, size: int, rare: bool) -> str:
    def stack(mark: str) -> str:
        depth = rng.randrange(size) if rng.random() < 0.8 else 0
        noise = rng.choices("012", [1, 1, 3], k=size - depth - 1)
        return "2" * depth + "01"[mark == "#"] + "".join(noise)

    def make() -> str:
        word = [FONTS[HEIGHT][letter] for letter in rng.choices(LETTERS, k=5)]
        picture = "".join(row.ljust(WIDTH // 5) for rows in zip(*word) for row in rows)
        return "".join(map("".join, zip(*map(stack, picture))))

    return retry(make, lambda digits: not rarity(digits)) + "\n"


def rarity(digits: str) -> str | None:
    if set(digits) - set("012"):
        return "a digit above 2"
    zeros = [layer.count("0") for layer in cut(digits, WIDTH * HEIGHT)]
    return "several layers with the fewest zeros" if zeros.count(min(zeros)) > 1 else None
