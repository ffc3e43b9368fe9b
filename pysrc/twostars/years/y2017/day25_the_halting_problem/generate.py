"""Six states that sweep to and fro over a tape, which grows with the root of the steps."""

from math import isqrt
from random import Random

from twostars.kernel import Memory
from twostars.making import lines, retry

from .turing import Blueprint, Machine, Rule

STATES, TRIAL = "ABCDEF", 2_000


def generate(rng: Random, size: int, rare: bool) -> str:
    steps = rng.randint(size - size // 25, size + size // 25)
    blueprint = retry(
        lambda: _blueprint(rng, steps),
        lambda made: rare or (_sweeps(made) and not rarity(made)),
        tries=10_000,
    )
    rows = ["Begin in state A.", f"Perform a diagnostic checksum after {steps} steps."]
    for (state, value), (write, right, following) in blueprint.rules.items():
        rows += ["", f"In state {state}:"] * (value == 0)
        rows += [
            f"  If the current value is {value}:",
            f"    - Write the value {write}.",
            f"    - Move one slot to the {'right' if right else 'left'}.",
            f"    - Continue with state {following}.",
        ]
    return lines(rows)


def rarity(blueprint: Blueprint) -> str | None:
    if blueprint.start != "A" or list(blueprint.rules) != _cases(len(blueprint.rules) // 2):
        return "states or values out of their usual order"
    reach, done = 100 + 3 * isqrt(blueprint.steps), 0
    with Memory() as memory:
        machine = Machine(memory, blueprint)
        for stop in (blueprint.steps // 100, blueprint.steps):
            machine.run(stop - done)
            done, (first, slots) = stop, machine.tape()
            if max(abs(machine.head), -first, first + len(slots)) > reach:
                return f"a head that goes over {reach:,} slots from its start"
    return "a tape that stays nearly empty" if slots.count(1) < isqrt(done) // 4 else None


def _cases(states: int) -> list[tuple[str, int]]:
    return [(chr(ord("A") + number), value) for number in range(states) for value in (0, 1)]


def _blueprint(rng: Random, steps: int) -> Blueprint:
    targets = ["B", *rng.sample("ACDEF" + "".join(rng.choices(STATES, k=6)), 11)]
    rules = {
        (state, value): Rule(int(rng.random() < (0.4 if value else 0.9)), rng.random() < 0.5, to)
        for (state, value), to in zip(_cases(len(STATES)), targets)
    }
    return Blueprint("A", steps, rules | {("A", 0): Rule(1, True, "B")})


def _sweeps(blueprint: Blueprint) -> bool:
    """A short run, which weeds out the many machines that stand still or run off."""
    tape: dict[int, int] = {}
    at, state, states = 0, blueprint.start, set()
    for _ in range(TRIAL):
        tape[at], right, state = blueprint.rules[state, tape.get(at, 0)]
        at += 1 if right else -1
        states.add(state)
        if len(tape) > 3 * isqrt(TRIAL):
            return False
    return len(states) == len(STATES) and sum(tape.values()) > isqrt(TRIAL) // 2
