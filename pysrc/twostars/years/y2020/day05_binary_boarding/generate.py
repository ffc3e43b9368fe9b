"""A block of taken seats with one gap, in a row that is neither the block's first nor its last."""

from collections.abc import Iterator
from random import Random

from twostars.making import lines
from twostars.text import Paste

from .solution import Passes, seat_ids


def generate(rng: Random, size: int, rare: bool) -> str:
    row = rng.randint(62, 90) * 8
    latest = 99 if size > 700 else row - 1  # on a full plane, as in real inputs, seat 100 is taken
    low = rng.randint(max(4, row + 8 - size), min(latest, 1019 - size))
    free = row + rng.choice([0, 7, rng.randrange(8), rng.randrange(8)])
    seats = [seat for seat in range(low, low + size + 1) if seat != free]
    if rare:  # the highest pass gives way to a repeat, or to one beyond a wider gap
        seats.append(rng.choice([rng.choice(seats[:-1]), low - 3]))
        if seats[-2] > free + 1:
            del seats[-2]
    rng.shuffle(seats)
    return lines(map(_written, seats))


def _written(seat: int) -> str:
    return "".join(("LR" if bit < 3 else "FB")[seat >> bit & 1] for bit in range(9, -1, -1))


def rarity(passes: Passes) -> str | None:
    taken = set(seat_ids(passes))
    low, high = min(taken), max(taken)
    free = set(range(low, high)) - taken
    if len(taken) < len(passes):
        return "two passes for one seat"
    if len(free) > 1:
        return "more than one empty seat among the taken ones"
    if any(seat // 8 in (low // 8, high // 8) for seat in free):
        return "a free seat in the first or last row that is in use"
    return "a pass for the plane's very first or last seat" if taken & {0, 1023} else None


def shrinks(text: str) -> Iterator[str]:
    """Drop the lowest or the highest seats, which opens no new gap."""
    passes = Paste(text).text("upper").lines
    ids = seat_ids(passes)
    ranked, span = sorted(ids), len(ids) // 2
    while span:
        for kept in (set(ranked[span:]), set(ranked[:-span])):
            yield lines(letters for letters, seat in zip(passes, ids) if seat in kept)
        span //= 2
