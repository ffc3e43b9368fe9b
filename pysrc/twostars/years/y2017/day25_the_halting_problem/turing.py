"""The machine. A rule is one number: its value, its move, and where the next state's rules lie."""

from typing import NamedTuple

from twostars.kernel import U8, U32, Memory, kernel

from .meta import SLOTS

MASK = 2**32 - 1


class Rule(NamedTuple):
    write: int
    right: bool
    state: str


class Blueprint(NamedTuple):
    start: str
    steps: int
    rules: dict[tuple[str, int], Rule]  # by the state and the value read


class Machine:
    def __init__(self, memory: Memory, blueprint: Blueprint):
        keys = sorted(blueprint.rules)
        place = {name: index for index, (name, value) in enumerate(keys) if not value}
        rules = map(blueprint.rules.__getitem__, keys)
        self._rules = memory.array(U32, [place[s] << 2 | right << 1 | w for w, right, s in rules])
        self._memory, self._keys, self._state = memory, keys, place[blueprint.start]
        self._tape, self._origin, self.head = memory.zeros(U8, 64), 32, 0

    @property
    def state(self) -> str:
        return self._keys[self._state][0]

    def run(self, steps: int) -> None:
        while steps:
            at = self._origin + self.head
            if not 0 <= at < len(self._tape):
                self._grow(leftwards=at < 0)
                continue
            at, self._state, steps = _run(self._rules, self._tape, at, self._state, steps)
            self.head = at - self._origin

    def tape(self) -> tuple[int, bytes]:
        """The place of the first 1, and the slots from there to the last."""
        slots = self._tape[:].tobytes()
        return slots.find(1) - self._origin if 1 in slots else 0, slots.strip(b"\0")

    def checksum(self) -> int:
        return self.tape()[1].count(1)

    def _grow(self, leftwards: bool) -> None:
        length = len(self._tape)
        if 2 * length > SLOTS.most:
            raise SLOTS.error()
        kept = bytes(length * leftwards) + self._tape[:].tobytes()
        self._tape = self._memory.array(U8, kept, 2 * length)
        self._origin += length * leftwards


@kernel
def _run(rules: U32, tape: U8, at: int, state: int, steps: int) -> tuple[int, int, int]:
    """Stops early if the head leaves the tape. Returns the head, the state and the steps left."""
    while steps and 0 <= at < len(tape):
        rule = rules[(state & MASK) + tape[at]]
        tape[at] = rule & 1
        at += (rule & 2) - 1
        state = rule >> 2
        steps -= 1
    return at, state, steps
