"""Beverage Bandits: one breadth-first search a turn settles every tie, if it goes in reading order.

More power can lose an elf that less would have saved, so part 2 counts up and never bisects. It
skips only the powers that need as many blows to kill as a lower one, whose battle they repeat.
"""

from collections.abc import Iterator
from itertools import groupby

from twostars.errors import InputError, NoAnswer, TooLarge
from twostars.kernel import I32, U8, Memory, kernel
from twostars.progress import report, share
from twostars.text import Text

Cave = list[str]
SQUARES = b".#EG"
OPEN, WALL, ELF, GOBLIN = range(4)  # a unit's enemy is its kind ^ 1
MOST_SQUARES, MOST_UNITS = 40_000, 1_000
BATCH = 1_000_000  # squares × units × rounds, between reports


class Battle:
    """The cave inside a wall of its own, so that its edges need no test."""

    def __init__(self, cave: Cave, memory: Memory, hit_points: int, goblin_power: int):
        self.stride, self.hit_points, self.goblin_power = len(cave[0]) + 1, hit_points, goblin_power
        flat = "#".join(["#" * self.stride, *cave, "#" * self.stride]).encode()
        self.armies, size = (flat.count(b"E"), flat.count(b"G")), len(flat)
        self.start = memory.array(U8, flat.translate(bytes.maketrans(SQUARES, bytes(range(4)))))
        self.squares = memory.zeros(U8, size)
        self.health, self.acted, self.via, self.queue = (memory.zeros(I32, size) for _ in range(4))
        self.sides = memory.array(I32, (-self.stride, -1, 1, self.stride))  # in reading order
        self.begin(0)

    def begin(self, elf_power: int) -> None:
        muster(self.start, self.squares, self.health, self.acted, self.hit_points)
        self.elf_power, self.rounds, self.over = elf_power, 0, 0 in self.armies
        self.elves, self.goblins = self.armies

    def fight(self, rounds: int, least_elves: int = 1) -> int:
        """Fight some rounds, or until too few elves are left. Returns the blows struck."""
        arrays = self.squares, self.health, self.acted, self.via, self.queue
        goal, powers = self.rounds + rounds, (self.elf_power, self.goblin_power)
        self.rounds, self.elves, self.goblins, blows = play(
            *arrays, self.sides, *powers, self.elves, least_elves, self.goblins, self.rounds, goal
        )
        self.over = self.elves < least_elves or not self.goblins
        return blows

    def finish(self, least_elves: int = 1) -> bool:
        """Fight to the end, and say whether there was one: units may circle or stand for ever."""
        units, struck = sum(self.armies), 0
        enough = units * -(-self.hit_points // min(self.elf_power, self.goblin_power))
        seen: set[bytes] = set()
        while True:
            blows = self.fight(BATCH // (units * len(self.squares)) + 1, least_elves)
            if self.over:
                return True
            if blows:
                seen.clear()
            elif (layout := self.squares[:].tobytes()) in seen:
                return False
            else:
                seen.add(layout)
            report(struck := struck + blows, enough)

    def outcome(self) -> int:
        return self.rounds * sum(self.health[:])


def parse(text: Text) -> Cave:
    """The edge of the map counts as a wall."""
    if (squares := sum(map(len, text.lines))) > MOST_SQUARES:
        raise TooLarge(f"The cave has {squares:,} squares; the limit is {MOST_SQUARES:,}.")
    cave = text.rows("#.EG")
    units = sum(map("".join(cave).count, "EG"))
    if not units:
        raise InputError("Expected a cave with elves (E) and goblins (G), but found neither.")
    if units > MOST_UNITS:
        raise TooLarge(f"The cave has {units:,} units; the limit is {MOST_UNITS:,}.")
    top, bottom = cave[0].strip("#"), cave[-1].strip("#")
    if bool(top) != bool(bottom) and all(row[0] == row[-1] == "#" for row in cave):
        raise text.error(0 if top else -1, "The cave's wall is open here. Was the paste cut off?")
    return cave


def part1(cave: Cave, *, hit_points: int = 200, goblin_power: int = 3, elf_power: int = 3) -> int:
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        battle.begin(elf_power)
        if not battle.finish():
            raise stalled(battle.elves, battle.goblins)
        return battle.outcome()


def part2(cave: Cave, *, hit_points: int = 200, goblin_power: int = 3, elf_power: int = 4) -> int:
    with Memory() as memory:
        battle = Battle(cave, memory, hit_points, goblin_power)
        return next(battle.outcome() for won in trials(battle, elf_power) if won)


def trials(battle: Battle, least: int) -> Iterator[bool]:
    """Fight with each power that makes a difference, and say whether the elves won unharmed."""
    elves, hit_points, stalls = max(1, battle.armies[0]), battle.hit_points, 0
    everything = range(least, max(least, hit_points) + 1)
    powers = [next(alike) for _, alike in groupby(everything, lambda power: -hit_points // power)]
    for index, power in enumerate(powers):
        battle.begin(power)
        with share(index / len(powers), (index + 1) / len(powers)):
            stalls += not battle.finish(elves)
            report(1, 1)
        yield battle.elves == elves and not battle.goblins
    raise hopeless(battle.armies[0], stalls > 0)


def stalled(elves: int, goblins: int) -> NoAnswer:
    return NoAnswer(
        f"The battle never ends: {elves + goblins:,} units are left on the two sides, "
        "and none can get at an enemy."
    )


def hopeless(elves: int, stalls: bool) -> NoAnswer:
    why = "an elf dies, or a goblin cannot be reached" if stalls else "an elf dies"
    return NoAnswer(
        f"No attack power lets every elf survive and win: {why if elves else 'there are no elves'}."
    )


@kernel
def muster(start: U8, squares: U8, health: I32, acted: I32, hit_points: int) -> None:
    for at in range(len(start)):
        squares[at], health[at], acted[at] = start[at], hit_points * (start[at] > WALL), -1


@kernel
def play(
    squares: U8,
    health: I32,
    acted: I32,
    via: I32,
    queue: I32,
    sides: I32,
    elf_power: int,
    goblin_power: int,
    elves: int,
    least_elves: int,
    goblins: int,
    rounds: int,
    goal: int,
) -> tuple[int, int, int, int]:
    """The full rounds so far, the elves and goblins left, and the blows struck in this call."""
    blows, changed = 0, rounds  # the last round in which a unit may have moved or died
    for now in range(rounds, goal):
        for start in range(len(squares)):
            kind = squares[start]
            if kind <= WALL or acted[start] == now:
                continue
            if elves < least_elves or not goblins:
                return now, elves, goblins, blows
            # After a whole round with no change, a search would only say to stand still again.
            at = start if now > changed + 1 else step(squares, via, queue, sides, start)
            changed = changed if at == start else now
            squares[start], squares[at] = OPEN, kind
            health[start], health[at], acted[at] = 0, health[start], now
            target = 0
            for side in range(4):
                near = at + sides[side]
                if squares[near] == kind ^ 1 and (not target or health[near] < health[target]):
                    target = near
            if target:
                blows += 1
                health[target] -= min(health[target], elf_power if kind == ELF else goblin_power)
                if not health[target]:
                    squares[target], changed = OPEN, now
                    elves, goblins = elves - (kind == GOBLIN), goblins - (kind == ELF)
    return goal, elves, goblins, blows


@kernel
def step(squares: U8, via: I32, queue: I32, sides: I32, start: int) -> int:
    """Where a unit moves to. `via` notes each square's first step, and is left clear."""
    enemy, goal, head, tail = squares[start] ^ 1, len(squares), 0, 1
    queue[0] = via[start] = start
    while head < tail and goal == len(squares):
        ring, head = head, tail
        for index in range(ring, tail):  # the squares at one distance
            at = queue[index]
            for side in range(4):
                near = at + sides[side]
                if squares[near] == enemy:
                    goal = min(goal, at)
                elif not squares[near] | via[near]:
                    via[near], queue[tail], tail = via[at] if index else near, near, tail + 1
    chosen = via[goal] if goal < len(squares) else start
    for index in range(tail):
        via[queue[index]] = 0
    return chosen
