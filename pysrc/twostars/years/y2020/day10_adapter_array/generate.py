"""Runs of up to four 1-jolt gaps between 3-jolt gaps, from an adapter of 1 jolt upwards."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from random import Random

from twostars.making import lines
from twostars.text import Paste

from .solution import Chain, gaps_in

LONGEST_RUN = 4


def generate(rng: Random, size: int, rare: bool) -> str:
    gaps = [1] * rng.randint(1, LONGEST_RUN)
    while len(gaps) < size:
        gaps += [3] + [1] * rng.choice([0, 0, 1, 2, 3, 4, 4, 4])
    if rare:
        place = rng.randrange(size)
        gaps[place:place] = rng.choice([[2], [2, 1, 2], [1] * rng.randint(5, 7)])
    return lines(rng.sample(list(accumulate(gaps[:size])), size))


def rarity(chain: Chain) -> str | None:
    gaps = gaps_in(chain)
    if other := set(gaps) - {1, 3}:
        return f"a gap of {min(other)} jolts"
    if any(gap == 1 and len(list(run)) > LONGEST_RUN for gap, run in groupby(gaps)):
        return "more than four gaps of 1 jolt in a row"
    return None if chain[1] == 1 else "no adapter of 1 jolt"


def shrinks(text: str) -> Iterator[str]:
    """Cut a stretch out of the chain and close it up, so that the other gaps stay as they are."""
    adapters = Paste(text).text().integers()
    chain, span = [0, *sorted(adapters)], len(adapters) // 2
    while span:
        for low, high in pairwise(chain[::span]):
            kept = (rating for rating in adapters if not low < rating <= high)
            yield lines(rating - (high - low) * (rating > high) for rating in kept)
        span //= 2
