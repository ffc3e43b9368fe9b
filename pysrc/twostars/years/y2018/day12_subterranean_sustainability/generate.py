"""Random rules, bent so that one small shape walks right, and tried until the row settles."""

from itertools import islice, pairwise, takewhile
from random import Random

from twostars.lib.cycles import Cycle, until_repeat
from twostars.making import lines, retry
from twostars.words import plural

from .rows import Row, Tunnel, growth, pot_sum, written

WALKERS = (0b1, 0b11, 0b101, 0b111, 0b1011, 0b1101)
EARLIEST, LATEST = 40, 200  # real rows settle between these generations
MOST_LEFT = -5  # real plants spread no further left than this pot


def generate(rng: Random, size: int, rare: bool) -> str:
    tunnel = retry(
        lambda: Tunnel("".join(rng.choices(".#", k=size)), _rules(rng, rare), 32),
        lambda made: _history(made, -10 * size)[1] if rare else not rarity(made),
        tries=100_000,
    )
    rules = [f"{written(near)} => {'.#'[tunnel.rules[near]]}" for near in rng.sample(range(32), 32)]
    return lines([f"initial state: {tunnel.pots}", "", *rules])


def _rules(rng: Random, rare: bool) -> tuple[bool, ...]:
    rules = [near > 0 and rng.random() < 0.5 for near in range(32)]
    if not rare:
        walker = rng.choice(WALKERS) << 4
        for shift in range(walker.bit_length()):
            near = walker >> shift & 31
            rules[near] = bool(near & 2)  # each pot copies its left neighbour
    return tuple(rules)


def _history(tunnel: Tunnel, most_left: int) -> tuple[list[Row], Cycle | None]:
    """The rows until a shape repeats, if it does so soon and stays in bounds."""
    rows = takewhile(lambda row: not row.shape or row.first >= most_left, growth(tunnel))
    return until_repeat(islice(rows, LATEST), lambda row: row.shape)


def rarity(tunnel: Tunnel) -> str | None:
    if tunnel.listed < 32:
        return "rules that are left out"
    if tunnel.rules[0] or tunnel.rules[1] or tunnel.rules[16]:
        return "a rule that sprouts a plant with no other beside it"
    history, cycle = _history(tunnel, MOST_LEFT)
    if not cycle:
        return f"plants that spread far to the left, or do not settle in {LATEST} generations"
    if not history[-1].shape:
        return "plants that die out"
    if cycle.period > 1:
        return f"a shape that repeats only every {cycle.period} generations"
    if history[-1].first != history[-2].first + 1:
        return "plants that do not end up walking right"
    if cycle.start < min(EARLIEST, len(tunnel.pots)):  # a short row cannot take long
        return f"plants that settle after only {plural(cycle.start, 'generation')}"
    gains = [after - before for before, after in pairwise(map(pot_sum, history))]
    if any(one == other for one, other in pairwise(gains)):
        return "a sum that grows by the same amount twice running before the plants settle"
    return None
