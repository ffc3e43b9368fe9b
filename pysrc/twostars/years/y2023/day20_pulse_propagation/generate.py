"""Four counters with different prime periods. A rare input's periods may share a factor."""

from random import Random

from twostars.lib.numbers import is_prime
from twostars.making import lines, names

from .circuit import BROADCASTER, Circuit
from .counters import counters


def generate(rng: Random, size: int, rare: bool) -> str:
    odd = range(3 if size < 5 else 2 ** (size - 1) + 1, 2**size, 2)
    periods: list[int] = []
    while len(periods) < 4:
        period = rng.choice(odd)
        if rare or _fresh(period, periods):
            periods.append(period)
    unused = names(rng, 4 * size + 9, 2, "bcdfghjklmnpqrstvxz", but=["rx"])
    last = unused.pop()
    wires: dict[str, list[str]] = {BROADCASTER: [], f"&{last}": ["rx"]}
    for period in periods:
        hub, inverter, *chain = (unused.pop() for _ in range(period.bit_length() + 2))
        wires[BROADCASTER].append(chain[0])
        wires[f"&{inverter}"] = [last]
        wires[f"&{hub}"] = [inverter, chain[0]]
        for digit, name in enumerate(chain):
            wires[f"%{name}"] = chain[digit + 1 : digit + 2]
            if period >> digit & 1:
                wires[f"%{name}"].append(hub)
            else:
                wires[f"&{hub}"].append(name)
    rows = [f"{name} -> {', '.join(rng.sample(to, len(to)))}" for name, to in wires.items()]
    rng.shuffle(rows)
    return lines(rows)


def _fresh(period: int, taken: list[int]) -> bool:
    return period not in taken and period < 2**32 and is_prime(period)


def rarity(circuit: Circuit) -> str | None:
    periods = [counter.period for counter in counters(circuit)]
    if len(periods) != 4:
        return "a circuit that is not four binary counters behind one conjunction"
    if not all(_fresh(period, periods[:index]) for index, period in enumerate(periods)):
        return "periods that are not different primes"
    return None
