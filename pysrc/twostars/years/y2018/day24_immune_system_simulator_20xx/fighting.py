"""The battle, as kernels.

Each group is a row of FIELDS numbers, in order of falling initiative, and is known by where its row
starts. Targets depend only on who is alive and on the order of power within each army, so most
rounds keep those of the round before.

A battle's `slack` is the least extra boost that might have changed it; the next starts there.
"""

from typing import Any, NamedTuple

from twostars.kernel import I64, U8, Memory, kernel
from twostars.progress import report

from .armies import IMMUNE, Group, strengths
from .meta import WORK

FIELDS = 8
UNITS, POWER, TARGET, FACTOR, HIT_POINTS, DAMAGE, ARMY, MUSTERED = range(FIELDS)
NEVER, UNKNOWN = 0, -1  # slacks: no boost changes the battle; it has not begun
NOBODY = -1
INTERPRETED = 100  # the work of an attack whose numbers are too wide for a kernel
BURST = 250_000


class Outcome(NamedTuple):
    boost: int
    immune: int  # units left
    infection: int


def outcome(groups: list[Group], boost: int, rising: bool) -> Outcome:
    """How the last battle ends. A `rising` boost goes up until it wins, or never can."""
    groups = sorted(groups, key=lambda group: -group.initiative)
    rows = [n for g in groups for n in (0, 0, 0, 0, g.hit_points, g.damage, g.army, g.units)]
    order = sorted(range(0, len(rows), FIELDS), key=lambda start: rows[start + ARMY])
    factors = [one.factor(other) for one in groups for other in groups] + [0] * len(groups)

    def fought(rows: Any, order: Any, factors: Any, burst: int, boost: int) -> Outcome:
        slack = UNKNOWN
        for work in range(BURST, WORK.most, BURST):
            over, boost, slack = campaign(rows, order, factors, boost, slack, rising, burst)
            if over:
                return Outcome(boost, *strengths(groups, list(rows[UNITS::FIELDS])))
            report(work, WORK.most)
        raise WORK.error()

    try:
        with Memory() as memory:
            arrays = memory.array(I64, rows), memory.array(I64, order), memory.array(U8, factors)
            return fought(*arrays, BURST, boost)
    except OverflowError:  # given lists, a kernel runs as plain Python
        return fought(rows, order, factors, BURST // INTERPRETED, boost)


@kernel
def campaign(
    rows: I64, order: I64, factors: U8, boost: int, slack: int, rising: bool, work: int
) -> tuple[int, int, int]:
    """Fight on until about so much work is done. Is it over, and at what boost and slack?"""
    count, changed = len(order), 1
    while work > 0:
        if slack == UNKNOWN:
            slack, changed = NEVER, 1
            for group in range(0, len(rows), FIELDS):
                rows[group + UNITS] = rows[group + MUSTERED]
                rows[group + POWER] = power(rows, group, boost)
        if rank(rows, order) or changed:
            choose_targets(rows, order, factors)
            work -= count * count // 8
        if slack != 1:
            slack = overtaking(rows, order, slack)
        deaths, changed, slack = attack(rows, boost, slack)
        work -= count
        if not deaths:
            infected = 0
            for group in range(0, len(rows), FIELDS):
                infected |= rows[group + UNITS] and rows[group + ARMY] != IMMUNE
            if not rising or not infected or slack == NEVER:
                return True, boost, slack
            boost, slack = boost + slack, UNKNOWN
    return False, boost, slack


@kernel
def power(rows: I64, group: int, boost: int) -> int:
    return rows[group + UNITS] * (rows[group + DAMAGE] + boost * (rows[group + ARMY] == IMMUNE))


@kernel
def rank(rows: I64, order: I64) -> int:
    """Sort each army by falling power, then initiative. Says whether any group moved."""
    moved = 0
    for place in range(1, len(order)):
        group = order[place] & 0xFFFF
        while place:
            ahead = order[place - 1] & 0xFFFF
            lead = rows[ahead + POWER] - rows[group + POWER]
            if (
                lead > 0
                or (lead == 0 and ahead < group)
                or rows[ahead + ARMY] != rows[group + ARMY]
            ):
                break
            order[place - 1], order[place] = group, ahead
            place, moved = place - 1, 1
    return moved


@kernel
def choose_targets(rows: I64, order: I64, factors: U8) -> None:
    """The order of choosing is also the order of preference among equally hurt defenders."""
    count = len(order)
    taken = count * count  # where a flag for each group follows the factors
    for place in range(count):
        factors[taken + place] = not rows[order[place] + UNITS]
    for place in range(count):
        group, chosen, best = order[place], NOBODY, 0
        row = group // FIELDS * count
        for other in range(count if rows[group + POWER] else 0):
            if not factors[taken + other] and factors[row + order[other] // FIELDS] > best:
                chosen, best = other, factors[row + order[other] // FIELDS]
                if best == 2:
                    break
        rows[group + FACTOR] = best
        if best:
            rows[group + TARGET], factors[taken + chosen] = order[chosen], 1


@kernel
def overtaking(rows: I64, order: I64, slack: int) -> int:
    """Lower the slack to the boost at which an immune group might move up, or start to hurt."""
    for place in range(len(order)):
        group = order[place]
        if rows[group + ARMY] == IMMUNE and rows[group + UNITS]:
            if not rows[group + POWER]:
                return 1
            ahead = order[max(0, place - 1)]
            if rows[group + UNITS] > rows[ahead + UNITS]:
                lead = rows[ahead + POWER] - rows[group + POWER]
                slack = lowered(slack, lead, rows[group + UNITS] - rows[ahead + UNITS])
    return slack


@kernel
def attack(rows: I64, boost: int, slack: int) -> tuple[int, int, int]:
    """One round. Did any unit die, did any group, and what is the slack now?"""
    deaths = fallen = 0
    for group in range(0, len(rows), FIELDS):
        factor = rows[group + FACTOR] & 3
        if factor and rows[group + UNITS]:
            target, damage = rows[group + TARGET] & 0xFFFF, rows[group + POWER] * factor
            units, hit_points = rows[target + UNITS], rows[target + HIT_POINTS]
            killed = min(units, damage // hit_points) if damage >= hit_points else 0
            if slack != 1 and killed < units and rows[group + ARMY] == IMMUNE:
                lacking = (killed + 1) * hit_points - damage
                slack = lowered(slack, lacking, rows[group + UNITS] * factor)
            if killed:
                rows[target + UNITS] = units - killed
                rows[target + POWER] = power(rows, target, boost)
                deaths, fallen = 1, fallen | (killed == units)
    return deaths, fallen, slack


@kernel
def lowered(slack: int, gap: int, gain: int) -> int:
    """The slack, or the boost that closes a gap at some gain a point, whichever is less."""
    needed = max(1, -(-gap // gain))
    return needed if slack == NEVER else min(slack, needed)
