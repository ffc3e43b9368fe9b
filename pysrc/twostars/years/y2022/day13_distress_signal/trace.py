"""Each pair with what decides it, and each packet dropped into its place among the dividers."""

from functools import partial

from twostars.frames import Item, Trace, cells, table
from twostars.frames.ledgers import Ledger, Verdict, tally
from twostars.words import brief, clipped

from .packets import CLOSE, Packet, difference, written
from .solution import DIVIDERS, precedes

PLACES = "before [[2]]", "between the dividers", "after [[6]]"


def trace(packets: list[Packet], part: int) -> Trace:
    return _pairs(packets) if part == 1 else _places(packets)


def _pairs(packets: list[Packet]) -> Trace:
    def judge(number: int) -> Verdict:
        left, right = packets[2 * number - 2 : 2 * number]
        ordered, (a, b) = precedes(left, right), difference(left, right)
        if CLOSE in (a, b):
            reason = f"a {'left' if ordered else 'right'} list ends first"
        else:
            reason = f"{brief(a)} is {'less' if ordered else 'greater'} than {brief(b)}"
        rows = [["left", clipped(written(left), 44)], ["right", clipped(written(right), 44)]]
        row: list[Item] = [reason, ("right", "good") if ordered else ("wrong", "bad")]
        detail = partial(table, f"Pair {number:,}", ["Side", "Packet"], rows)
        return Verdict(number * ordered, f"In pair {number:,}, {reason}.", row, detail)

    return tally(
        range(1, len(packets) // 2 + 1),
        judge,
        ["Decided by", "Order"],
        lambda total: f"The numbers of the pairs in the right order add up to {total:,}.",
    )


def _places(packets: list[Packet]) -> Trace:
    ledger, counts = Ledger("Packets", "Packet", "Goes"), [0, 0, 0]
    for number, packet in enumerate(packets, 1):
        place = sum(precedes(divider, packet) for divider in DIVIDERS)
        counts[place] += 1
        piles: list[Item] = [counts[0], ("[[2]]", "gold"), counts[1], ("[[6]]", "gold"), counts[2]]
        yield ledger.step(
            f"Packet {number:,} goes {PLACES[place]}.",
            [clipped(written(packet)), PLACES[place]],
            partial(cells, "Packets round the dividers", piles),
        )
    low, high = counts[0] + 1, counts[0] + counts[1] + 2
    yield ledger.end(f"The dividers' places give {low:,} × {high:,} = {low * high:,}.", low * high)
