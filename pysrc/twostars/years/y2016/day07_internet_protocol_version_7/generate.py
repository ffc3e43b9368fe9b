"""Random letters, with the patterns and their near misses planted on both sides of the brackets."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines

# What is planted outside and inside.
PLANTS = (
    ("abba", ""),
    ("abba", "bccb"),
    ("", "abba"),
    ("aaaa", ""),
    ("aaaabccb", "cccc"),
    ("aba", "bab"),
    ("cacba", "bab"),
    ("acaba", "cbab"),
    ("cacbc", "bcb"),
    ("acac", "aca"),
    ("aba", "aba"),
    ("aaa", "aaa"),
    ("", ""),
)


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(_address(rng, (13, 19) if size > 30 else (2, 4)) for _ in range(size))


def _address(rng: Random, lengths: tuple[int, int]) -> str:
    count = rng.choice([3, 5, 7])
    pieces = ["".join(rng.choices(ascii_lowercase, k=rng.randint(*lengths))) for _ in range(count)]
    letters = str.maketrans("abc", "".join(rng.sample(ascii_lowercase, 3)))
    for side, plant in enumerate(rng.choice(PLANTS)):
        which = rng.randrange(side, count, 2)
        piece = pieces[which]
        at = rng.randint(0, max(0, len(piece) - len(plant)))
        pieces[which] = piece[:at] + plant.translate(letters) + piece[at + len(plant) :]
    return "".join(f"[{piece}]" if index % 2 else piece for index, piece in enumerate(pieces))


def rarity(addresses: list[str]) -> str | None:
    if any("[" not in address for address in addresses):
        return "an address with no brackets"
    bare = any(a[0] == "[" or a[-1] == "]" or "][" in a for a in addresses)
    return "brackets with no letters beside them" if bare else None
