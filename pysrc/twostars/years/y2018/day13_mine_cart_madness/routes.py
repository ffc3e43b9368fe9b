"""When carts will meet, however far off that is, or the proof that they never do.

A cart's route does not depend on the others, and can be retraced, so it comes back to its start.
Two carts meet when each is at a certain point of its lap: two congruences for the tick.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from twostars.errors import NoAnswer
from twostars.lib.numbers import Congruence, both
from twostars.progress import report

from .meta import STEPS
from .yard import DERAILED, TAKEN, Cart, Event, Yard, off_track

Route = list[int]  # the place after each tick, from now until the cart is as it was


class _Budget:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int) -> None:
        before, self.spent = self.spent, self.spent + steps
        if self.spent > STEPS.most:
            raise STEPS.error()
        if before >> 14 != self.spent >> 14:
            report(self.spent, STEPS.most)


def foresee(yard: Yard, part: int) -> Event:
    """The outcome from the carts' present places, with no more ticks run."""
    budget, routes = _Budget(), list[Route]()
    # Each is the ticks before it, the mover's place (its turn in that tick), and the two carts.
    mishaps: list[tuple[int, int, int, int]] = []
    ground, turns = yard.ground[:].tobytes(), yard.turns[:].tobytes()
    for index, cart in enumerate(yard.carts[: yard.count]):
        route, derails = _route(cart, ground, turns, yard.map.sides, budget)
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
    start: Cart, ground: bytes, turns: bytes, steps: tuple[int, ...], budget: _Budget
) -> tuple[Route, bool]:
    """A cart's route, and whether its last place is off the track."""
    cart, route = start, list[int]()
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
    origin, setting_out = mover[arrival - 1], Congruence(arrival - 1, len(mover))
    # The other may be there with its move still to come, or have just moved there.
    for step, possible in (stay, struck[stay] > origin), (stay - 1, struck[stay - 1] < origin):
        if possible and (ticks := both(setting_out, Congruence(step, len(struck)))):
            yield ticks.remainder, origin
