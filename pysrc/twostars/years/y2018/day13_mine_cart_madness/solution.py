"""Mine Cart Madness: move the carts one at a time in reading order, and mark where each stands.

A cart is one integer with its place in the high bits, so sorting the integers gives reading order.
Carts that go a long time without a crash are left to `routes.py`, which tells if they ever will.
"""

import re
from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import U8, U32, Memory, kernel
from twostars.progress import report, share
from twostars.text import Text
from twostars.words import plural

from . import tracks
from .tracks import Mine

Cart = int  # place << 4 | state, where state is crossings passed (mod 3) << 2 | heading
HEADINGS = "^>v<"
GROUND = " |-/\\+"
DERAILED = 15  # a state that no cart on the track has
TAKEN = 8  # added to the ground that a cart stands on
BATCH, MOST_QUIET = 50_000, 20_000_000  # moves: between reports, and to wait for a crash


class Event(NamedTuple):
    """The first crash of a tick, or the end of the tick that leaves one cart."""

    tick: int
    place: int


class Yard:
    """The map with an empty border, and the carts on it."""

    def __init__(self, mine: Mine, memory: Memory):
        self.stride = len(mine.rows[0]) + 1
        self.flat = " ".join(["", " " * (self.stride - 1), *mine.rows, " " * self.stride])
        carts = [
            found.start() << 4 | HEADINGS.index(found[0])
            for found in re.finditer("[>v<^]", self.flat)
        ]
        codes = bytes([*range(6), *[1 + TAKEN, 2 + TAKEN] * 2])
        ground = self.flat.encode().translate(bytes.maketrans((GROUND + HEADINGS).encode(), codes))
        self.ground, self.carts = memory.array(U8, ground), memory.array(U32, carts)
        self.turns = memory.array(
            U8, (turn(piece, state) for piece in GROUND for state in range(16))
        )
        self.count, self.tick = len(carts), 0

    def run(self, ticks: int) -> tuple[int, int]:
        """Run until a tick has a mishap, and return the places of its crash and derailment or 0."""
        done, self.count, crash, derailed = roll(
            self.ground, self.turns, self.carts, self.count, self.stride, ticks
        )
        self.tick += done
        return crash, derailed

    def xy(self, place: int) -> tuple[int, int]:
        y, x = divmod(place - 1, self.stride)
        return x, y - 1

    def written(self, place: int, top: int) -> str:
        x, y = self.xy(place)
        return f"{x},{y + top}"


def parse(text: Text) -> Mine:
    return tracks.read(text)


def part1(mine: Mine, *, blank_rows: int | None = None) -> str:
    return answer(mine, 1, blank_rows)


def part2(mine: Mine, *, blank_rows: int | None = None) -> str:
    return answer(mine, 2, blank_rows)


def answer(mine: Mine, part: int, blank_rows: int | None) -> str:
    top = rows_above(mine, blank_rows)
    with Memory() as memory:
        yard = Yard(mine, memory)
        return yard.written(outcome(yard, part).place, top)


def outcome(yard: Yard, part: int) -> Event:
    check_count(yard.count, part)
    carts, quiet, patience = yard.count, 0, min(MOST_QUIET, 20 * len(yard.flat))
    work = (carts + 1 if part == 2 else 2) * patience * 5 // 4  # a fifth is left for the routes
    while quiet < patience:
        ticks = 1 if yard.count == 1 else min(BATCH, patience) // yard.count + 1
        crash, derailed = yard.run(ticks)
        if crash and part == 1:
            return Event(yard.tick, crash)
        if derailed:
            raise off_track(Event(yard.tick, derailed), yard)
        if yard.count == 1:
            return Event(yard.tick, yard.carts[0] >> 4)
        quiet = 0 if crash else quiet + ticks * yard.count
        report((carts - yard.count) * patience + 2 * quiet, work)
    from .routes import foresee  # real inputs never need it

    with share(0.8, 1):
        return foresee(yard, part)


def turn(piece: str, state: int) -> int:
    """A cart's state after it rolls onto a piece."""
    crossings, heading = divmod(state, 4)
    if piece == "+":
        return (crossings + 1) % 3 * 4 + (heading + crossings - 1) % 4
    if piece in "/\\":
        return state ^ (1 if piece == "/" else 3)
    return state if piece == "|-"[heading % 2] else DERAILED


def check_count(carts: int, part: int) -> None:
    if part == 1 and carts < 2:
        raise NoAnswer(f"A crash takes two carts, and the map has {plural(carts, 'cart')}.")
    if part == 2 and carts % 2 == 0:
        raise NoAnswer(
            f"The map has {carts:,} carts and each crash takes two, so none is the last."
        )


def rows_above(mine: Mine, blank_rows: int | None) -> int:
    if blank_rows is None and mine.doubtful_rows:
        raise NoAnswer(
            f"The map has {len(mine.rows)} rows where real ones have 150, and a line above it, so "
            "there is no telling which row is y=0. If your input starts with an empty row, set "
            f"blank_rows to {mine.doubtful_rows}; if it starts with track, to 0."
        )
    return mine.empty_rows if blank_rows is None else blank_rows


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
