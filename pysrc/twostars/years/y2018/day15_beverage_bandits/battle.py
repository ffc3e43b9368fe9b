"""A battle that can be fought a round at a time, and begun again with another power."""

from twostars.kernel import I32, U8, Memory
from twostars.lib.grids import OUTSIDE, Grid
from twostars.progress import report

from .turns import ELF, GOBLIN, Field, muster, play

MARKS = b".#EG"  # by kind
BATCH = 1_000_000  # squares × units × rounds, between reports


class Battle:
    def __init__(self, cave: Grid, memory: Memory, hit_points: int, goblin_power: int):
        self.cave, self.hit_points, self.goblin_power = cave, hit_points, goblin_power
        self.armies = cave.count("E"), cave.count("G")
        walled = cave.replace(OUTSIDE, "#").encode()
        self._start = memory.array(U8, walled.translate(bytes.maketrans(MARKS, bytes(range(4)))))
        self.field = Field(
            squares=memory.zeros(U8, len(cave)),
            health=memory.zeros(I32, len(cave)),
            acted=memory.zeros(I32, len(cave)),
            via=memory.zeros(I32, len(cave)),
            queue=memory.zeros(I32, len(cave)),
            sides=memory.array(I32, sorted(cave.sides)),
            power=memory.array(I32, (0, 0, 0, goblin_power)),
            alive=memory.zeros(I32, 4),
        )
        self.begin(0)

    def begin(self, elf_power: int) -> None:
        muster(self.field, self._start, self.hit_points)
        self.field.power[ELF] = self.elf_power = elf_power
        self.field.alive[ELF], self.field.alive[GOBLIN] = self.elves, self.goblins = self.armies
        self.rounds = 0
        self.over = 0 in self.armies

    def fight(self, rounds: int, least_elves: int = 1) -> int:
        """Fight some rounds, or until too few elves are left. Returns the blows struck."""
        self.rounds, blows = play(self.field, least_elves, self.rounds, self.rounds + rounds)
        self.elves, self.goblins = self.field.alive[ELF:]
        self.over = self.elves < least_elves or not self.goblins
        return blows

    def finish(self, least_elves: int = 1) -> bool:
        """Fight to the end, and say whether there was one: units may circle or stand for ever."""
        units, struck = sum(self.armies), 0
        enough = units * -(-self.hit_points // min(self.elf_power, self.goblin_power))
        seen: set[bytes] = set()
        while True:
            blows = self.fight(BATCH // (units * len(self.cave)) + 1, least_elves)
            if self.over:
                return True
            if blows:
                seen.clear()
            elif (layout := self.field.squares[:].tobytes()) in seen:
                return False
            else:
                seen.add(layout)
            struck += blows
            report(struck, enough)

    def outcome(self) -> int:
        return self.rounds * sum(self.field.health[:])
