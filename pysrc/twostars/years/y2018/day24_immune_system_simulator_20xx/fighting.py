"""The battle, as kernels. Groups are numbered by falling initiative.

Targets depend only on who is alive and on the order of power within each army, so most rounds keep
those of the round before. A round without a death ends a battle, since the next would be the same.
A battle's `slack` is the least extra boost that might have changed it, and the next starts there.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from twostars.kernel import I64, Memory, kernel
from twostars.progress import report

from .armies import IMMUNE, Group, strengths
from .meta import WORK

NEVER, UNKNOWN = 0, -1  # slacks: no boost changes the battle; it has not begun
INTERPRETED = 100  # the work of an attack whose numbers are too wide for a kernel
BURST = 250_000


class Outcome(NamedTuple):
    boost: int
    immune: int  # units left
    infection: int


class Field(NamedTuple):
    mustered: I64
    hit_points: I64
    damage: I64
    ours: I64  # whether it is of the immune system
    order: I64  # the groups, army by army and by falling power
    kind: I64  # groups of one army and one attack are of a kind
    factors: I64  # of each kind against each defender
    passed: I64  # for each kind and factor, the place up to which it has no defender left
    units: I64
    power: I64
    target: I64
    factor: I64  # against that target, or 0 if it has none
    taken: I64  # by place in the order


def outcome(groups: list[Group], boost: int, rising: bool) -> Outcome:
    """How the last battle ends. A `rising` boost goes up until it wins, or never can."""
    groups = sorted(groups, key=lambda group: -group.initiative)
    samples = {(g.army, g.attack): g for g in groups}
    kinds = {kind: number for number, kind in enumerate(samples)}
    columns = [
        *zip(*((g.units, g.hit_points, g.damage, int(g.army == IMMUNE)) for g in groups)),
        sorted(range(len(groups)), key=lambda number: groups[number].army),
        [kinds[g.army, g.attack] for g in groups],
        [attacker.factor(defender) for attacker in samples.values() for defender in groups],
        [0] * 2 * len(kinds),
        *[[0] * len(groups)] * 5,
    ]

    def fought(array: Callable[[Any], Any], burst: int, boost: int) -> Outcome:
        field, slack = Field(*map(array, columns)), UNKNOWN
        for work in range(BURST, WORK.most, BURST):
            over, boost, slack = campaign(field, boost, slack, rising, burst)
            if over:
                return Outcome(boost, *strengths(groups, list(field.units[:])))
            report(work, WORK.most)
        raise WORK.error()

    try:
        with Memory() as memory:
            return fought(lambda column: memory.array(I64, column), BURST, boost)
    except OverflowError:  # given lists, a kernel runs as plain Python
        return fought(list, BURST // INTERPRETED, boost)


@kernel
def campaign(f: Field, boost: int, slack: int, rising: bool, work: int) -> tuple[int, int, int]:
    """Fight on until about so much work is done. Is it over, and at what boost and slack?"""
    count, changed = len(f.order), 1
    while work > 0:
        if slack == UNKNOWN:
            slack, changed = NEVER, 1
            for group in range(count):
                f.units[group] = f.mustered[group]
                f.power[group] = f.units[group] * (f.damage[group] + boost * f.ours[group])
        if rank(f) or changed:
            choose_targets(f)
            work -= count * len(f.passed) // 8
        if slack != 1:
            slack = overtaking(f, slack)
        deaths, changed, slack = attack(f, boost, slack)
        work -= count
        if not deaths:
            infected = 0
            for group in range(count):
                infected |= f.units[group] and not f.ours[group]
            if not rising or not infected or slack == NEVER:
                return True, boost, slack
            boost, slack = boost + slack, UNKNOWN
    return False, boost, slack


@kernel
def rank(f: Field) -> bool:
    """Sort each army by falling power, then initiative. Says whether any group moved."""
    moved = False
    for place in range(1, len(f.order)):
        group = f.order[place] & 0xFFFF
        while place:
            ahead = f.order[place - 1] & 0xFFFF
            lead = f.power[ahead] - f.power[group]
            if lead > 0 or (lead == 0 and ahead < group) or f.ours[ahead] != f.ours[group]:
                break
            f.order[place - 1], f.order[place] = group, ahead
            place, moved = place - 1, True
    return moved


@kernel
def choose_targets(f: Field) -> None:
    """The order of choosing is also the order of preference among equally hurt defenders.

    So each group searches on from where the last of its kind stopped.
    """
    count = len(f.order)
    for place in range(count):
        f.taken[place] = not f.units[f.order[place]]
    for search in range(len(f.passed)):
        f.passed[search] = 0
    for place in range(count):
        group = f.order[place]
        kind, factor = f.kind[group] & 0xFFFF, 2 if f.power[group] else 0
        while factor:
            search = 2 * kind + factor - 1
            other = f.passed[search] & 0xFFFF
            while other < count and (
                f.taken[other] or f.factors[kind * count + f.order[other]] != factor
            ):
                other += 1
            f.passed[search] = other
            if other < count:
                f.target[group], f.taken[other] = f.order[other], 1
                break
            factor -= 1
        f.factor[group] = factor


@kernel
def overtaking(f: Field, slack: int) -> int:
    """Lower the slack to the boost at which an immune group might move up, or start to hurt."""
    for place in range(len(f.order)):
        group, ahead = f.order[place], f.order[max(0, place - 1)]
        if f.ours[group] and f.units[group]:
            if not f.power[group]:
                return 1
            if f.units[group] > f.units[ahead]:
                lead = f.power[ahead] - f.power[group]
                slack = lowered(slack, lead, f.units[group] - f.units[ahead])
    return slack


@kernel
def attack(f: Field, boost: int, slack: int) -> tuple[int, int, int]:
    """One round. Did any unit die, did any group, and what is the slack now?"""
    deaths = fallen = 0
    for group in range(len(f.order)):
        factor = f.factor[group] & 3
        if factor and f.units[group]:
            target, damage = f.target[group] & 0xFFFF, f.power[group] * factor
            units, hit_points = f.units[target], f.hit_points[target]
            killed = min(units, damage // hit_points) if damage >= hit_points else 0
            if slack != 1 and killed < units and f.ours[group]:
                lacking = (killed + 1) * hit_points - damage
                slack = lowered(slack, lacking, f.units[group] * factor)
            if killed:
                f.units[target] = units - killed
                f.power[target] = (units - killed) * (f.damage[target] + boost * f.ours[target])
                deaths, fallen = 1, fallen | (killed == units)
    return deaths, fallen, slack


@kernel
def lowered(slack: int, gap: int, gain: int) -> int:
    """The slack, or the boost that closes a gap at some gain a point, whichever is less."""
    needed = max(1, -(-gap // gain))
    return needed if slack == NEVER else min(slack, needed)
