"""Random digits, after an offset that lies 92% of the way through the repeated signal."""

from collections.abc import Iterator
from random import Random

from twostars.making import retry
from twostars.progress import share

from .meta import META
from .solution import SHOWN, offset_of, part1, part2

REPEATS = META.defaults(2)["repeats"]


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> str:
        place = rng.uniform(0.4, 0.49) if rare else rng.uniform(0.9185, 0.92)
        offset = min(int(place * size * REPEATS), rng.randrange(9_900_000, 10**7))
        return f"{offset:07}" + "".join(rng.choices("0123456789", k=size - 7))

    return retry(make, lambda digits: rare or not rarity(bytes(map(int, digits)))) + "\n"


def rarity(signal: bytes) -> str | None:
    length = len(signal) * REPEATS
    if not length // 2 <= offset_of(signal) <= length - SHOWN:
        return "an offset outside the second half of the signal"
    with share(0, 0):
        answers = part1(signal, **META.defaults(1)), part2(signal, **META.defaults(2))
    return "an answer that begins with 0" if min(answers) < "1" else None


def shrinks(text: str) -> Iterator[str]:
    """Fewer digits, after an offset that suits them."""
    digits = text.strip()
    for size in 8, 10, 16, len(digits) // 2, len(digits) - 1:
        if SHOWN <= size < min(len(digits), 1_000):
            yield f"{size * REPEATS * 92 // 100:07}{digits[7:size]}\n"
