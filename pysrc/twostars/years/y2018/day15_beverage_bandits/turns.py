"""The units' turns. One breadth-first search in reading order settles every tie of a move."""

from typing import NamedTuple

from twostars.kernel import I32, U8, kernel

OPEN, WALL, ELF, GOBLIN = range(4)  # a unit's enemy is its kind ^ 1


class Field(NamedTuple):
    squares: U8  # the kind of each
    health: I32  # of the unit on each square
    acted: I32  # the round in which that unit last had its turn
    via: I32  # during a search, the first step toward each square; else 0
    queue: I32
    sides: I32  # the four steps, in reading order
    power: I32  # by kind
    alive: I32  # by kind


@kernel
def muster(field: Field, start: U8, hit_points: int) -> None:
    for at in range(len(start)):
        field.squares[at] = start[at]
        field.health[at] = hit_points if start[at] > WALL else 0
        field.acted[at] = -1


@kernel
def play(field: Field, least_elves: int, rounds: int, goal: int) -> tuple[int, int]:
    """Play up to a goal or the battle's end. Gives the full rounds, and the blows of this call."""
    blows = 0
    changed = rounds  # the last round in which a unit may have moved or died
    for now in range(rounds, goal):
        for start in range(len(field.squares)):
            if field.squares[start] <= WALL or field.acted[start] == now:
                continue
            if field.alive[ELF] < least_elves or not field.alive[GOBLIN]:
                return now, blows
            # After a whole round with no change, a search would only say to stand still again.
            at = start if now > changed + 1 else first_step(field, start)
            if at != start:
                move(field, start, at)
                changed = now
            field.acted[at] = now
            target = weakest_enemy(field, at)
            if target:
                blows += 1
                if strike(field, target):
                    changed = now
    return goal, blows


@kernel
def first_step(field: Field, start: int) -> int:
    """Toward the nearest square beside an enemy, or `start` if the unit stays."""
    enemy = field.squares[start] ^ 1
    goal = nowhere = len(field.squares)
    field.queue[0] = field.via[start] = start
    head, tail = 0, 1
    while head < tail and goal == nowhere:
        ring, head = head, tail
        for index in range(ring, tail):  # the squares at one distance
            at = field.queue[index]
            for side in range(4):
                near = at + field.sides[side]
                if field.squares[near] == enemy:
                    goal = min(goal, at)
                elif field.squares[near] == OPEN and not field.via[near]:
                    field.via[near] = near if at == start else field.via[at]
                    field.queue[tail] = near
                    tail += 1
    chosen = start if goal == nowhere else field.via[goal]
    for index in range(tail):
        field.via[field.queue[index]] = 0
    return chosen


@kernel
def move(field: Field, start: int, end: int) -> None:
    field.squares[start], field.squares[end] = OPEN, field.squares[start]
    field.health[start], field.health[end] = 0, field.health[start]


@kernel
def weakest_enemy(field: Field, at: int) -> int:
    """The square of the first weakest enemy beside a unit, or 0."""
    enemy, target = field.squares[at] ^ 1, 0
    for side in range(4):
        near = at + field.sides[side]
        if field.squares[near] == enemy and (
            not target or field.health[near] < field.health[target]
        ):
            target = near
    return target


@kernel
def strike(field: Field, target: int) -> bool:
    """Deal a blow, and say whether it killed."""
    kind = field.squares[target]
    field.health[target] = max(0, field.health[target] - field.power[kind ^ 1])
    if field.health[target]:
        return False
    field.squares[target] = OPEN
    field.alive[kind] -= 1
    return True
