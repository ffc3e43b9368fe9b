"""The carts on their track, tick by tick.

A cart is one integer with its place in the high bits, so sorting the integers gives reading order.
"""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import U8, U32, Memory, kernel
from twostars.lib.grids import OUTSIDE, Cell, Grid

from .tracks import Mine

Cart = int  # place << 4 | state, where state is crossings passed (mod 3) << 2 | heading
HEADINGS = "^>v<"
GROUND = " |-/\\+"
DERAILED = 15  # a state that no cart on the track has
TAKEN = 8  # added to the ground that a cart stands on


class Event(NamedTuple):
    """The first crash of a tick, or the end of the tick that leaves one cart."""

    tick: int
    place: Cell


class Yard:
    def __init__(self, mine: Mine, memory: Memory):
        self.map = area = Grid(mine.rows)
        carts = [place << 4 | HEADINGS.index(area[place]) for place in area.cells(HEADINGS)]
        codes = bytes([0, *range(len(GROUND)), *[1 + TAKEN, 2 + TAKEN] * 2])
        coding = bytes.maketrans((OUTSIDE + GROUND + HEADINGS).encode(), codes)
        turns = [turn(piece, state) for piece in GROUND for state in range(16)]
        self.ground = memory.array(U8, area.encode().translate(coding))
        self.carts = memory.array(U32, carts)
        self.turns = memory.array(U8, turns)
        self.count, self.tick = len(carts), 0

    def run(self, ticks: int) -> tuple[int, int]:
        """Run until a tick has a mishap, and return the places of its crash and derailment or 0."""
        done, self.count, crash, derailed = roll(
            self.ground, self.turns, self.carts, self.count, self.map.stride, ticks
        )
        self.tick += done
        return crash, derailed

    def written(self, place: Cell, top: int) -> str:
        x, y = self.map.point(place)
        return f"{x},{y + top}"


def turn(piece: str, state: int) -> int:
    """A cart's state after it rolls onto a piece."""
    crossings, heading = divmod(state, 4)
    if piece == "+":
        return (crossings + 1) % 3 * 4 + (heading + crossings - 1) % 4
    if piece in "/\\":
        return state ^ (1 if piece == "/" else 3)
    return state if piece == "|-"[heading % 2] else DERAILED


def off_track(event: Event, yard: Yard) -> NoAnswer:
    where = yard.written(event.place, 0)
    return NoAnswer(f"In tick {event.tick:,}, the cart at {where} runs off the track.")


@kernel
def roll(
    ground: U8, turns: U8, carts: U32, count: int, stride: int, ticks: int
) -> tuple[int, int, int, int]:
    """The ticks run, the carts left, and the places of the first crash and of a derailment or 0."""
    tick = crash = 0
    while tick < ticks and not crash:
        tick += 1
        for index in range(count):
            cart = carts[index]
            if not cart:
                continue
            step = 1 if cart & 1 else stride
            place = (cart >> 4) + (step if (cart + 1) & 2 else -step)
            ground[cart >> 4] -= TAKEN
            ground[place] ^= TAKEN  # which also clears the place after a crash
            if ground[place] < TAKEN:
                crash, carts[index] = crash or place, 0
                for other in range(count):
                    if carts[other] >> 4 == place:
                        carts[other] = 0
                continue
            state = turns[(ground[place] - TAKEN) * 16 + (cart & 15)]
            if state == DERAILED:
                return tick, count, crash, cart >> 4
            carts[index] = place << 4 | state
        count = tidy(carts, count)
    return tick, count, crash, 0


@kernel
def tidy(carts: U32, count: int) -> int:
    """Drop the wrecks and sort the rest by insertion, since a tick hardly changes their order."""
    kept = 0
    for index in range(count):
        cart, at = carts[index], kept
        if cart:
            while at and carts[at - 1] > cart:
                carts[at], at = carts[at - 1], at - 1
            carts[at], kept = cart, kept + 1
    return kept
