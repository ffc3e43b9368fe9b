"""Each packet as it ends, with the values that wait for an operator."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural

from .packets import LITERAL, Packet
from .solution import stacks

NAMES = ["sum", "product", "minimum", "maximum", "literal", "greater than", "less than", "equal to"]


def trace(packets: list[Packet], part: int) -> Trace:
    ledger = Ledger("Packets", "At bit", "Type", "Version", "Total" if part == 1 else "Value")
    values, result = stacks(packets), 0
    for version, kind, number, start in packets:
        what = f"is {brief(number)}" if kind == LITERAL else f"has {plural(number, 'operand')}"
        if part == 1:
            result += version
            detail = partial(_header, version, kind)
        else:
            top = next(values)[-12:]
            result, detail = top[-1], partial(_stack, top)
        row = [f"{start + 1:,}", NAMES[kind], str(version), brief(result)]
        yield ledger.step(f"The “{NAMES[kind]}” packet at bit {row[0]} {what}.", row, detail)
    subject = "The versions add up to" if part == 1 else "The outermost packet's value is"
    yield ledger.end(f"{subject} {brief(result)}.", result)


def _header(version: int, kind: int) -> Panel:
    bits: list[Item] = [(bit, "hot") for bit in f"{version:03b}"]
    bits += [(bit, "blue") for bit in f"{kind:03b}"]
    return cells("Its first six bits", bits, key={"hot": "version", "blue": "type"})


def _stack(top: list[int]) -> Panel:
    items: list[Item] = [*map(brief, top[:-1]), (brief(top[-1]), "hot")]
    return cells("The top of the stack", items, key={"hot": "this packet's value"})
