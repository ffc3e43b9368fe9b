from twostars.errors import NoAnswer
from twostars.progress import chunks, report, share
from twostars.spec import Approach

from .meta import TRIED
from .solution import NO_WAY, Layer, part2

BATCH = 100_000  # delays


def needed(layers: list[Layer]) -> int:
    """How many delays there are to try, for the progress bar and the limit."""
    with share(0, 0):
        TRIED.check(count := part2(layers) + 1)
    return count


def every_delay(layers: list[Layer]) -> int:
    scanners = [(layer.depth, layer.period) for layer in layers]
    for low, high in chunks(needed(layers)):
        for delay in range(low, high):
            if all((delay + depth) % period for depth, period in scanners):
                return delay
    raise NoAnswer(NO_WAY)


def sieve(layers: list[Layer]) -> int:
    total = needed(layers)
    for start in range(0, total, BATCH):
        caught = bytearray(BATCH)
        for layer in layers:
            struck = range(-(start + layer.depth) % layer.period, BATCH, layer.period)
            caught[struck.start :: struck.step] = b"\1" * len(struck)
        if 0 in caught:
            return start + caught.index(0)
        report(start + BATCH, total)
    raise NoAnswer(NO_WAY)


APPROACHES = (
    Approach(
        "every-delay",
        "Try every delay",
        "O(delay × layers)",
        "Tests one delay after another, and gives each up at the first scanner that catches it.",
        part2=every_delay,
    ),
    Approach(
        "sieve",
        "Strike out the caught delays",
        "O(delay × layers / period)",
        "Each scanner strikes every delay that it catches off a table, a period apart.",
        part2=sieve,
    ),
)
