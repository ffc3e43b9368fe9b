"""Each write's bits under its mask, above a ledger of what the writes add to the sum."""

from functools import partial

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from .approaches import mask_of
from .crowds import BITS
from .solution import Write, kept

LEGEND: Legend = {
    "0": ("zero", "dim"),
    "1": ("one", "blue"),
    "X": ("floating, or let through", "violet"),
}


def trace(writes: list[Write], part: int) -> Trace:
    return _values(writes) if part == 1 else _addresses(writes)


def _values(writes: list[Write]) -> Trace:
    ledger = Ledger("The writes", "Address", "Value", "Stored", "Replaces", "Sum")
    memory, total = dict[int, int](), 0
    for write in writes:
        stored, old = write.value & write.floating | write.ones, memory.get(write.address)
        memory[write.address] = stored
        total += stored - (old or 0)
        replaced: Item = "" if old is None else (f"{old:,}", "bad")
        row: list[Item] = [write.address, f"{write.value:,}", f"{stored:,}", replaced, f"{total:,}"]
        caption = f"The mask turned {write.value:,} into {stored:,}, for address {write.address}."
        caption += "" if old is None else " What was there is lost."
        yield ledger.step(caption, row, partial(_bits, "value", write.value, write, "X"))
    yield ledger.end(
        f"The sum over {plural(len(memory), 'address', 'addresses')} is {total:,}.", total
    )


def _addresses(writes: list[Write]) -> Trace:
    ledger = Ledger("The writes", "Write", "Value", "Reaches", "Loses", "Sum")
    total = used = 0
    for done, (write, count) in enumerate(kept(writes)):
        number, reached = len(writes) - done, 1 << write.floating.bit_count()
        total, used = total + write.value * count, used + count
        lost: Item = (f"{reached - count:,}", "bad") if count < reached else ""
        row: list[Item] = [number, f"{write.value:,}", f"{reached:,}", lost, f"{total:,}"]
        fate = f"Later writes take {reached - count:,}" if lost else "No later write meets it"
        caption = "" if done else "Start from the end. "
        caption += f"Write {number:,} reaches {plural(reached, 'address', 'addresses')}. "
        caption += f"{fate}, so it adds {count:,} × {write.value:,}."
        yield ledger.step(caption, row, partial(_bits, "address", write.address, write, "0"))
    yield ledger.end(f"The sum over {plural(used, 'address', 'addresses')} is {total:,}.", total)


def _bits(name: str, number: int, write: Write, passing: str) -> Panel:
    """`passing` is the character of the mask that lets a bit through."""
    bits, mask = f"{number:0{BITS}b}", mask_of(write)
    result = "".join(bit if m == passing else m for bit, m in zip(bits, mask))
    rows = [row.rjust(5 + BITS) for row in (bits, mask, "", result)]
    labels = [(0, 0, name), (0, 1, "mask"), (0, 3, "result")]
    return grid(f"The {name} under the mask", rows, LEGEND, letters=True, labels=labels)
