"""The data unfolding and the checksum folding; for a long disk, one stretch at a time."""

from collections.abc import Iterator

from twostars.frames import Frame, Legend, Panel, Trace, cells, grid
from twostars.frames.ledgers import Ledger
from twostars.lib.idioms import batches
from twostars.words import clipped, plural

from .approaches import grown, halved
from .solution import ones_by_stretch, stretch

DRAWN = 2_000  # bits
LEGEND: Legend = {"0": ("0", "dim"), "1": ("1", "blue")}


def trace(seed: str, part: int, *, length: int) -> Trace:
    bits = stretch(length)
    if max(len(seed), length) > DRAWN:
        yield from _counting(seed, length, bits)
        return
    for caption, data in _stages(seed, length):
        yield Frame(caption, [_picture(data)])
    yield Frame(f"Its length is odd, so the checksum is {clipped(data)}.", [_picture(data)], data)


def _stages(data: str, length: int) -> Iterator[tuple[str, str]]:
    yield f"The data starts as {plural(len(data), 'bit')}.", data
    while len(data) < length:
        data = grown(data)
        yield f"A 0 and the flipped mirror image make {len(data):,} bits.", data
    data = data[:length]
    yield f"The disk takes the first {length:,}.", data
    while len(data) % 2 == 0:
        data = halved(data)
        yield f"Equal pairs give 1 and others 0, which leaves {plural(len(data), 'bit')}.", data


def _picture(data: str) -> Panel:
    return grid("The bits", map(str, batches(data, 36)), LEGEND, letters=True)


def _counting(seed: str, length: int, bits: int) -> Trace:
    ledger, digits = Ledger("Stretches of the disk", "From bit", "Ones", "Digit"), list[str]()

    def picture() -> Panel:
        return cells("The checksum", digits[-40:])

    for number, ones in enumerate(ones_by_stretch(seed, length)):
        digits.append("10"[ones % 2])
        parity = "odd" if ones % 2 else "even"
        caption = f"These {bits:,} bits hold an {parity} number of ones, and fold to {digits[-1]}."
        yield ledger.step(caption, [f"{number * bits:,}", f"{ones:,}", digits[-1]], picture)
    answer = "".join(digits)
    yield ledger.end(f"The checksum is {clipped(answer)}.", answer)
