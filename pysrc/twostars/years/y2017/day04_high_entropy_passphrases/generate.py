"""Random words, some repeated, some shuffled, and some with the same letters in other numbers."""

from random import Random
from string import ascii_lowercase

from twostars.making import lines

from .solution import Phrase


def generate(rng: Random, size: int, rare: bool) -> str:
    return lines(" ".join(_phrase(rng, 2 if rare else rng.randint(4, 11))) for _ in range(size))


def _phrase(rng: Random, count: int) -> Phrase:
    words = ["".join(rng.choices(ascii_lowercase, k=rng.randint(4, 7))) for _ in range(count - 1)]
    word, other = rng.choice(words), "".join(rng.choices(ascii_lowercase, k=3))
    shuffled = "".join(rng.sample(word, len(word)))
    doubled = (shuffled + word[0])[:7]
    words += rng.choices([word, shuffled, doubled, other], [3, 3, 1, 3])
    rng.shuffle(words)
    return words


def rarity(phrases: list[Phrase]) -> str | None:
    return "a passphrase of fewer than four words" if min(map(len, phrases)) < 4 else None
