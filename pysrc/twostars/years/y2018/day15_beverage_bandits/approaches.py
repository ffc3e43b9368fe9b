"""The battle as the rules tell it, and as one search a turn."""

from collections import deque
from dataclasses import dataclass

from twostars.lib.grids import Grid
from twostars.progress import report, share
from twostars.spec import Approach

from .solution import hopeless, stalled

Square = tuple[int, int]  # (y, x), so that squares compare in reading order


@dataclass
class Unit:
    kind: str
    at: Square
    health: int


def around(square: Square) -> list[Square]:
    y, x = square
    return [(y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)]


def distances(start: Square, free: set[Square]) -> dict[Square, int]:
    steps, queue = {start: 0}, deque([start])
    while queue:
        for near in around(square := queue.popleft()):
            if near in free and near not in steps:
                steps[near] = steps[square] + 1
                queue.append(near)
    return steps


def move(unit: Unit, enemies: list[Unit], free: set[Square]) -> None:
    """Search once to choose the square, and back from there to choose the step."""
    in_range = {square for enemy in enemies for square in around(enemy.at)}
    if unit.at in in_range:
        return
    out = distances(unit.at, free)
    if reachable := in_range & out.keys():
        back = distances(min(reachable, key=lambda square: (out[square], square)), free)
        step = min((back[square], square) for square in around(unit.at) if square in back)[1]
        free ^= {unit.at, step}
        unit.at = step


def combat(
    cave: Grid, hit_points: int, powers: dict[str, int], spare_elves: bool
) -> tuple[int | None, list[Unit]]:
    """The full rounds, or None if the battle stalls, and the units left."""
    squares = {(y, x): kind for y, row in enumerate(cave.rows()) for x, kind in enumerate(row)}
    free = {at for at, kind in squares.items() if kind == "."}
    units = [Unit(kind, at, hit_points) for at, kind in squares.items() if kind in "EG"]
    rounds, damage, total, seen = 0, 0, hit_points * len(units), set()
    while (state := frozenset((unit.kind, unit.at, unit.health) for unit in units)) not in seen:
        seen.add(state)
        for unit in sorted(units, key=lambda unit: unit.at):
            if unit.health <= 0:
                continue
            if not (enemies := [other for other in units if other.kind != unit.kind]):
                return rounds, units
            move(unit, enemies, free)
            if adjacent := [enemy for enemy in enemies if enemy.at in around(unit.at)]:
                target = min(adjacent, key=lambda enemy: (enemy.health, enemy.at))
                damage += min(target.health, powers[unit.kind])
                target.health -= powers[unit.kind]
                seen.clear()
                if target.health <= 0:
                    units.remove(target)
                    free.add(target.at)
                    if spare_elves and target.kind == "E":
                        return rounds, units
            report(damage, total)
        rounds += 1
    return None, units


def one_battle(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    rounds, units = combat(cave, hit_points, {"E": elf_power, "G": goblin_power}, False)
    if rounds is None:
        raise stalled(len(units))
    return rounds * sum(unit.health for unit in units)


def every_power(cave: Grid, *, hit_points: int, goblin_power: int, elf_power: int) -> int:
    elves, stalls = cave.count("E"), False
    for power in range(elf_power, max(elf_power, hit_points) + 1):
        with share(1 - elf_power / power, 1 - elf_power / (power + 1)):  # battles get shorter
            rounds, units = combat(cave, hit_points, {"E": power, "G": goblin_power}, True)
        if rounds is not None and [unit.kind for unit in units] == ["E"] * elves:
            return rounds * sum(unit.health for unit in units)
        stalls |= rounds is None
    raise hopeless(elves, stalls)


APPROACHES = (
    Approach(
        "two-searches",
        "There and back",
        "O(powers × rounds × units × squares)",
        "Floods the cave to choose a square, and back to choose a step. Tries every power.",
        one_battle,
        every_power,
    ),
)
