"""A short chain of keypads, press by press. For a long one, the costs robot by robot."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from twostars.frames import Frame, Item, Legend, Panel, Trace, cells, grid, table
from twostars.frames.ledgers import Ledger
from twostars.lib.points import HEADINGS, Point
from twostars.words import brief, clipped, plural

from .solution import ARROWS, DIRECTIONAL, NUMERIC, Costs, cheapest, layers, place, presses, routes

ACTED = 3  # robots up to which each press is shown
LEGEND: Legend = dict.fromkeys("0123456789" + ARROWS, ("key", "dim"))


def trace(codes: list[str], part: int, *, robots: int) -> Trace:
    costs = list(layers(robots, routes))
    ledger, total = Ledger("Codes", "Code", "Presses", "Complexity", "Total"), 0
    if robots > ACTED:
        for depth, layer in enumerate(costs):
            dearest = plural(max(layer.values()), "press", "presses")
            caption = f"Through {plural(depth, 'robot')}, the dearest move costs you {dearest}."
            yield Frame(caption, [_costs(layer)])
    for code in codes:
        if robots <= ACTED:
            yield from _typing(code, costs)
        length, value = presses(code, costs[-1], routes), int(code[:-1])
        total += length * value
        caption = f"{clipped(code)} takes {plural(length, 'press', 'presses')}"
        row = [clipped(code), *map(brief, (length, length * value, total))]
        moves = partial(_moves, code, costs[-1])
        yield ledger.step(f"{caption}, which counts {brief(value)} times.", row, moves)
    yield ledger.end(f"The complexities add up to {brief(total)}.", total)


def _typing(code: str, costs: list[Costs]) -> Trace:
    keys, pad = code, NUMERIC
    for layer in reversed(costs):
        keys = "".join(cheapest(routes(pad, *move), layer)[1] for move in pairwise("A" + keys))
        pad = DIRECTIONAL
    pads = [DIRECTIONAL] * len(costs) + [NUMERIC]
    arms = [place(pad, "A") for pad in pads]
    typed = 0

    def frame(caption: str) -> Frame:
        shown: list[Item] = [(key, "good" if at < typed else "dim") for at, key in enumerate(code)]
        return Frame(caption, [_keypads(pads, arms), cells("The door's code", shown[:40])])

    for number, key in enumerate(keys, 1):
        arms[0] = place(DIRECTIONAL, key)
        pressed = list(_pressed(pads, arms))
        if len(pressed) == len(pads):
            typed += 1
            effect = f"the door gets {pressed[-1]}"
        else:
            arms[len(pressed)] += HEADINGS[pressed[-1]]
            effect = f"the arm of robot {len(pressed)} moves"
        chain = ", which presses ".join(pressed[: len(costs)])
        yield partial(frame, f"Press {number:,}: you press {chain}, and {effect}.")


def _pressed(pads: list[tuple[str, ...]], arms: list[Point]) -> Iterator[str]:
    """A press of A is passed on to the next keypad."""
    for pad, (x, y) in zip(pads, arms):
        yield pad[y][x]
        if pad[y][x] != "A":
            return


def _keypads(pads: list[tuple[str, ...]], arms: list[Point]) -> Panel:
    rows = [" ".join(pad[y] if y < len(pad) else "   " for pad in pads) for y in range(4)]
    lit = [(4 * index + x, y) for index, (x, y) in enumerate(arms)]
    return grid("Your keypad, then each robot's with its arm", rows, LEGEND, lit=lit, letters=True)


def _costs(costs: Costs) -> Panel:
    rows = [[start, *(brief(costs[start, end]) for end in ARROWS)] for start in ARROWS]
    return table(
        "Your presses for one move and press", ["From", *(f"to {k}" for k in ARROWS)], rows
    )


def _moves(code: str, costs: Costs) -> Panel:
    moves = list(pairwise("A" + code))[:12]
    best = [cheapest(routes(NUMERIC, *move), costs) for move in moves]
    rows = [[" to ".join(move), keys, brief(cost)] for move, (cost, keys) in zip(moves, best)]
    return table("At the door", ["Move", "Best route", "Your presses"], rows)
