"""Monkey Market: one pass over each buyer's prices credits every sequence of changes at once."""

from twostars.kernel import U32, Memory
from twostars.progress import chunks
from twostars.text import Text

from .market import PERIOD, SEQUENCES, last_secrets, most, sell
from .meta import STEPS


def parse(text: Text) -> list[int]:
    return text.integers(minimum=0)


def part1(buyers: list[int], *, secrets: int) -> int:
    STEPS.check(len(buyers) * secrets)
    with Memory() as memory:
        seeds = memory.array(U32, (secret % PERIOD for secret in buyers))
        return sum(last_secrets(seeds, secrets, low, high) for low, high in chunks(len(buyers)))


def part2(buyers: list[int], *, secrets: int) -> int:
    return best_sequence(buyers, secrets)[0]


def best_sequence(buyers: list[int], secrets: int) -> tuple[int, int]:
    """The most bananas, and the sequence that gets them."""
    STEPS.check(len(buyers) * secrets)
    with Memory() as memory:
        seeds = memory.array(U32, (secret % PERIOD for secret in buyers))
        bananas, seller = memory.zeros(U32, SEQUENCES), memory.zeros(U32, SEQUENCES)
        for low, high in chunks(len(buyers)):
            sell(seeds, secrets, bananas, seller, low, high)
        return most(bananas)
