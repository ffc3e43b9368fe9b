"""Every plan, fewest valves first. Of those in the same state only the best is carried on."""

from itertools import chain

from twostars.kernel import I64, Memory, kernel
from twostars.kernel.table import Table, enter, put
from twostars.progress import report

from .meta import PLANS

# A state's key holds the open valves, the last one opened and the minutes left.
OPENED, AT, FIELD = 16, 8, 255
# A score holds the pressure, and below it a place in the table by which to retrace the plan.
PRESSURE, PLACE = 24, 2**24 - 1
BATCH = 2_048


@kernel
def extend(plans: Table, flows: I64, delays: I64, best: I64, low: int, high: int) -> None:
    """Note each plan's score in `best`, and try each closed valve as its next."""
    for place in range(low, high):
        key, pressure = plans.keys[place], plans.values[place] >> PRESSURE
        opened, at, left = key >> OPENED, key >> AT & FIELD, key & FIELD
        best[opened] = max(best[opened], pressure << PRESSURE | place)
        for valve in range(len(flows)):
            later = left - delays[at * len(flows) + valve]
            if later > 0 and not opened >> valve & 1:
                entry = enter(plans, (opened | 1 << valve) << OPENED | valve << AT | later)
                score = (pressure + later * flows[valve]) << PRESSURE | place
                plans.values[entry] = max(plans.values[entry], score)


@kernel
def best_split(best: I64, count: int) -> int:
    """Let each set score as its best subset does. Give the set that does best with the rest."""
    every, chosen, most = len(best) - 1, 0, 0
    for valve in range(count):
        for valves in range(len(best)):
            best[valves] = max(best[valves], best[valves & ~(1 << valve)])
    for valves in range(len(best)):
        both = (best[valves] >> PRESSURE) + (best[every ^ valves] >> PRESSURE)
        if both > most:
            chosen, most = valves, both
    return chosen


def best_orders(
    flows: list[int], delays: list[list[int]], minutes: int, together: bool
) -> tuple[int, list[list[int]]]:
    count, done = len(flows), 0
    with Memory() as memory:
        rates, times = memory.array(I64, flows), memory.array(I64, chain(*delays))
        best = memory.zeros(I64, 1 << count)
        plans = Table.empty(memory, min(2**18, 8 << count))
        put(plans, count << AT | minutes, 0)
        while done < (size := plans.size[0]):
            if size > PLANS.most:
                raise PLANS.error()
            high = min(size, done + BATCH)
            plans = plans.with_room(memory, (high - done) * count)
            extend(plans, rates, times, best, done, high)
            done = high
            report(done, PLANS.most)
        yours, every = best_split(best, count), len(best) - 1
        scores = [best[yours], best[every ^ yours]] if together else [best[every]]
        orders = [_retraced(plans, score & PLACE) for score in scores]
    return sum(score >> PRESSURE for score in scores), orders


def _retraced(plans: Table, place: int) -> list[int]:
    order = []
    while place:
        order.append(plans.keys[place] >> AT & FIELD)
        place = plans.values[place] & PLACE
    return order[::-1]
