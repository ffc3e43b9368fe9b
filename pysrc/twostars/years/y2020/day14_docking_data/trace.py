"""Each write's bits under its mask, above a ledger of what the writes add to the sum."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, grid, table
from twostars.words import plural

from .approaches import mask_of
from .cubes import BITS
from .solution import Write, kept

SHOWN = 8  # rows of the ledger
LEGEND: dict[str, tuple[str, Tone]] = {
    "0": ("zero", "dim"),
    "1": ("one", "blue"),
    "X": ("floating, or let through", "violet"),
}
Ledger = list[list[Item]]


def trace(writes: list[Write], part: int) -> Trace:
    if not writes:
        yield Frame(
            "Nothing is ever written, so the sum is 0.", [table("Writes", ["Sum"], [[0]])], 0
        )
    else:
        yield from _values(writes) if part == 1 else _addresses(writes)


def _values(writes: list[Write]) -> Trace:
    columns = ["Address", "Value", "Stored", "Replaces", "Sum"]
    memory: dict[int, int] = {}
    ledger: Ledger = []
    total = 0
    for write in writes:
        stored, old = write.value & write.floating | write.ones, memory.get(write.address)
        memory[write.address] = stored
        total += stored - (old or 0)
        replaced: Item = "" if old is None else (f"{old:,}", "bad")
        ledger.append([write.address, f"{write.value:,}", f"{stored:,}", replaced, f"{total:,}"])
        caption = f"The mask turned {write.value:,} into {stored:,}, for address {write.address}."
        caption += "" if old is None else " What was there is lost."
        panels = partial(_panels, "value", write.value, write, "X", columns, ledger)
        yield partial(_frame, caption, panels)
    caption = f"The sum over {plural(len(memory), 'address', 'addresses')} is {total:,}."
    yield Frame(caption, panels(), total)


def _addresses(writes: list[Write]) -> Trace:
    columns = ["Write", "Value", "Reaches", "Loses", "Sum"]
    ledger: Ledger = []
    total = used = 0
    for done, (write, count) in enumerate(kept(writes)):
        number, reached = len(writes) - done, 1 << write.floating.bit_count()
        total, used = total + write.value * count, used + count
        lost: Item = (f"{reached - count:,}", "bad") if count < reached else ""
        ledger.append([number, f"{write.value:,}", f"{reached:,}", lost, f"{total:,}"])
        fate = f"Later writes take {reached - count:,}" if lost else "No later write meets it"
        caption = (
            f"{'' if done else 'Start from the end. '}Write {number:,} reaches "
            f"{plural(reached, 'address', 'addresses')}. {fate}, "
            f"so it adds {count:,} × {write.value:,}."
        )
        panels = partial(_panels, "address", write.address, write, "0", columns, ledger)
        yield partial(_frame, caption, panels)
    caption = f"The sum over {plural(used, 'address', 'addresses')} is {total:,}."
    yield Frame(caption, panels(), total)


def _frame(caption: str, panels: "partial[list[Panel]]") -> Frame:
    return Frame(caption, panels())


def _panels(
    name: str, number: int, write: Write, passing: str, columns: list[str], ledger: Ledger
) -> list[Panel]:
    """`passing` is the character of the mask that lets a bit through."""
    bits, mask = f"{number:0{BITS}b}", mask_of(write)
    result = "".join(bit if m == passing else m for bit, m in zip(bits, mask))
    margin = " " * 5
    return [
        grid(
            f"The {name} under the mask",
            [margin + bits, margin + mask, " " * (len(margin) + BITS), margin + result],
            LEGEND,
            letters=True,
            labels=[(0, 0, name), (0, 1, "mask"), (0, 3, "result")],
        ),
        table(
            "The writes",
            columns,
            ledger[-SHOWN:],
            current=min(len(ledger), SHOWN) - 1,
            key={"bad": "overwritten"},
        ),
    ]
