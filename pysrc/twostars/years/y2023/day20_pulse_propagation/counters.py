"""The wiring of real inputs, recognised wire for wire.

A chain of flip-flops counts presses in binary. Those that are 1 in its period feed a hub, which on
reaching the period flips all the others and the lowest, so that the carry clears the chain. The
period is odd, so the hub fires with the third pulse in a row from the button and takes it back with
the fifth. That is the same for every counter, so hubs that fire in one press are heard together.
"""

from typing import NamedTuple

from .circuit import BROADCASTER, CONJUNCTION, FLIP_FLOP, Circuit, sources


class Counter(NamedTuple):
    chain: list[str]  # lowest digit first
    hub: str
    inverter: str
    period: int


def counters(circuit: Circuit) -> list[Counter]:
    """None at all unless the circuit is just counters, whose inverters meet before rx."""
    feeders = sources(circuit).get("rx", [])
    found = [_counter(circuit, head) for head in circuit[BROADCASTER].targets]
    whole = [counter for counter in found if counter]
    if len(feeders) != 1 or len(whole) < len(found):
        return []
    last = feeders[0]
    names = [BROADCASTER, last, *(n for c in whole for n in (*c.chain, c.hub, c.inverter))]
    joined = all(circuit[counter.inverter] == (CONJUNCTION, [last]) for counter in whole)
    if joined and circuit[last] == (CONJUNCTION, ["rx"]) and sorted(names) == sorted(circuit):
        return [] if "rx" in circuit else whole
    return []


def _counter(circuit: Circuit, head: str) -> Counter | None:
    def fed(name: str, kind: str) -> list[str]:
        return [t for t in circuit[name].targets if t in circuit and circuit[t].kind == kind]

    if head not in fed(BROADCASTER, FLIP_FLOP) or not (hubs := fed(head, CONJUNCTION)):
        return None
    hub, chain = hubs[0], [head]
    while len(chain) < len(circuit) and (onward := fed(chain[-1], FLIP_FLOP)):
        chain.append(onward[0])
    ones = [hub in circuit[name].targets for name in chain]
    inverters = fed(hub, CONJUNCTION)
    wires = {name: chain[i + 1 : i + 2] + [hub] * ones[i] for i, name in enumerate(chain)}
    wires[hub] = [head, *(name for name, one in zip(chain, ones) if not one), *inverters]
    if len(inverters) != 1 or any(sorted(circuit[n].targets) != sorted(wires[n]) for n in wires):
        return None
    return Counter(chain, hub, inverters[0], sum(one << i for i, one in enumerate(ones)))
