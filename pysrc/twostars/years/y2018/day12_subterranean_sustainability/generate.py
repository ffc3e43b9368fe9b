"""Random rules, bent so that one small shape walks right, and tried until the row settles."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from twostars.lib.cycles import until_repeat
from twostars.spec import Params

from .solution import Row, Tunnel, growth

WALKERS = (0b1, 0b11, 0b101, 0b111, 0b1011, 0b1101)
SETTLED = 100  # generations, beyond one a pot, by which real rows repeat
MOST_LEFT = -8  # real plants spread no further left than about this pot


class Repeat(NamedTuple):
    start: int
    period: int
    drift: int
    alive: bool


def generate(rng: Random, size: int, rare: bool) -> str:
    while True:
        pots = "".join(rng.choices(".#", k=size))
        rules = _rules(rng, rare)
        tunnel = Tunnel(pots, rules, 32)
        cycle = _cycle(tunnel, -10 * size if rare else MOST_LEFT)
        if cycle and (rare or (cycle.start >= min(40, size) and not rarity(tunnel))):
            break
    listed = rng.sample(range(32), 32)
    lines = [f"initial state: {pots}", ""]
    for near in listed:
        lines.append(
            "".join(".#"[near >> bit & 1] for bit in range(5)) + " => " + ".#"[rules[near]]
        )
    return "\n".join(lines) + "\n"


def _rules(rng: Random, rare: bool) -> tuple[bool, ...]:
    rules = [near > 0 and rng.random() < 0.5 for near in range(32)]
    if not rare:
        walker = rng.choice(WALKERS) << 4
        for shift in range(walker.bit_length()):
            near = walker >> shift & 31
            rules[near] = bool(near & 2)  # each pot copies its left neighbour
    return tuple(rules)


def _cycle(tunnel: Tunnel, most_left: int) -> Repeat | None:
    """How the shape repeats, if it does so soon and stays in bounds."""

    def rows() -> Iterator[Row]:
        for row in islice(growth(tunnel), SETTLED + max(100, len(tunnel.pots))):
            if row.shape and row.first < most_left:
                return
            yield row

    history, cycle = until_repeat(rows(), lambda row: row.shape)
    if not cycle:
        return None
    return Repeat(*cycle, history[-1].first - history[cycle.start].first, bool(history[-1].shape))


def rarity(tunnel: Tunnel) -> str | None:
    if tunnel.listed < 32:
        return "rules that are left out"
    if tunnel.rules[0] or tunnel.rules[1] or tunnel.rules[16]:
        return "a rule that sprouts a plant with no other beside it"
    if not (cycle := _cycle(tunnel, MOST_LEFT)):
        return "plants that spread far to the left, or that settle late or never"
    if not cycle.alive:
        return "plants that die out"
    if cycle.period > 1:
        return f"a shape that repeats only every {cycle.period} generations"
    return None if cycle.drift == 1 else "plants that do not end up walking right"


def small_params(rng: Random, part: int) -> Params:
    return {"generations": rng.randint(0, 30) if part == 1 else rng.randint(150, 300)}
