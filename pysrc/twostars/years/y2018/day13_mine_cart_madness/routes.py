"""When carts will meet, however far off that is, or the proof that they never do.

A cart's route does not depend on the others, and can be retraced, so it comes back to its start.
Two carts meet when each is at a certain point of its lap: two congruences for the tick.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from math import gcd

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import report

from .solution import DERAILED, TAKEN, Cart, Event, Yard, off_track

Route = list[int]  # the place after each tick, from now until the cart is as it was
MOST_STEPS = 2_000_000


class _Budget:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int) -> None:
        before, self.spent = self.spent, self.spent + steps
        if self.spent > MOST_STEPS:
            raise TooLarge(
                "The carts have gone a long time without a crash, and working out whether they "
                f"ever will takes more than the limit of {MOST_STEPS:,} steps."
            )
        if before >> 14 != self.spent >> 14:
            report(self.spent, MOST_STEPS)


def foresee(yard: Yard, part: int) -> Event:
    """The outcome from the carts' present places, with no more ticks run."""
    budget, routes = _Budget(), list[Route]()
    # Each is the ticks before it, the mover's place (its turn in that tick), and the two carts.
    mishaps: list[tuple[int, int, int, int]] = []
    ground, turns = yard.ground[:].tobytes(), yard.turns[:].tobytes()
    for index, cart in enumerate(yard.carts[: yard.count]):
        route, derails = _route(cart, ground, turns, yard.stride, budget)
        routes.append(route)
        if derails:
            mishaps.append((len(route) - 2, route[-2], index, len(yard.carts)))
    mishaps += _first_meetings(routes, budget)
    left = set(range(yard.count))
    for tick, place, mover, other in sorted(mishaps):
        if mover in left and other == len(yard.carts):
            raise off_track(Event(yard.tick + tick + 1, place), yard)
        if mover in left and other in left:
            left -= {mover, other}
            if part == 1 or len(left) == 1:
                last = mover if part == 1 else left.pop()
                for end, at, cart, _ in (m for m in mishaps if m[3] == len(yard.carts)):
                    if part == 2 and (end, cart) == (tick, last):
                        raise off_track(Event(yard.tick + tick + 1, at), yard)
                return Event(yard.tick + tick + 1, routes[last][(tick + 1) % len(routes[last])])
    raise never_crash(len(left), part)


def never_crash(carts: int, part: int) -> NoAnswer:
    which = "The" if part == 1 else "No cart is the last: the remaining"
    return NoAnswer(f"{which} {carts:,} carts go round for ever and never crash.")


def _route(
    start: Cart, ground: bytes, turns: bytes, stride: int, budget: _Budget
) -> tuple[Route, bool]:
    """A cart's route, and whether its last place is off the track."""
    steps, cart, route = (-stride, 1, stride, -1), start, list[int]()
    while not route or cart != start:
        route.append(cart >> 4)
        if cart & 15 == DERAILED:
            return route, True
        place = route[-1] + steps[cart & 3]
        cart = place << 4 | turns[ground[place] % TAKEN * 16 + (cart & 15)]
        budget.spend(1)
    return route, False


def _first_meetings(routes: list[Route], budget: _Budget) -> list[tuple[int, int, int, int]]:
    visits: dict[int, dict[int, list[int]]] = defaultdict(dict)  # place, cart, ticks
    for cart, route in enumerate(routes):
        for tick, place in enumerate(route):
            visits[place].setdefault(cart, []).append(tick)
    first: dict[tuple[int, int], tuple[int, int]] = {}
    for visitors in visits.values():
        for one, other in combinations(visitors, 2):
            budget.spend(len(visitors[one]) * len(visitors[other]))
            for pair in (one, other), (other, one):
                mover, struck = (routes[cart] for cart in pair)
                for arrival, stay in product(*(visitors[cart] for cart in pair)):
                    for meeting in _meetings(mover, arrival, struck, stay):
                        first[pair] = min(meeting, first.get(pair, meeting))
    return [(*meeting, *pair) for pair, meeting in first.items()]


def _meetings(mover: Route, arrival: int, struck: Route, stay: int) -> Iterator[tuple[int, int]]:
    """When the mover first rolls onto the other at a shared point of their laps, and from where."""
    origin = mover[arrival - 1]
    if struck[stay] > origin:  # the other may be there with its move still to come
        yield from ((tick, origin) for tick in _both(arrival - 1, len(mover), stay, len(struck)))
    if struck[stay - 1] < origin:  # or have just moved there
        yield from (
            (tick, origin) for tick in _both(arrival - 1, len(mover), stay - 1, len(struck))
        )


def _both(a: int, m: int, b: int, n: int) -> list[int]:
    """The least tick that is a modulo m and b modulo n, if there is one."""
    common = gcd(m, n)
    if (b - a) % common:
        return []
    laps = (b - a) // common * pow(m // common, -1, n // common)
    return [(a + laps * m) % (m * n // common)]
