"""The modules, and what a press of the button does to them."""

from typing import NamedTuple

from .meta import BURST, PULSES

BROADCASTER, FLIP_FLOP, CONJUNCTION = "broadcaster", "%", "&"


class Module(NamedTuple):
    kind: str
    targets: list[str]


Circuit = dict[str, Module]


def sources(circuit: Circuit) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {name: [] for name in circuit}
    for name, module in circuit.items():
        for target in module.targets:
            found.setdefault(target, []).append(name)
    return found


class Machine:
    def __init__(self, circuit: Circuit):
        self.circuit = circuit
        self.presses = self.lows = self.highs = 0
        self.on = {name: False for name, module in circuit.items() if module.kind == FLIP_FLOP}
        self._last_low = {  # for each conjunction, the inputs that it remembers as low
            name: set(inputs)
            for name, inputs in sources(circuit).items()
            if name in circuit and circuit[name].kind == CONJUNCTION
        }

    def state(self) -> object:
        return self.on.copy(), [inputs.copy() for inputs in self._last_low.values()]

    def press(self) -> list[str]:
        """Follow every pulse, oldest first. Gives the modules that were sent a low one."""
        circuit, on, last_low = self.circuit, self.on, self._last_low
        queue, sent = [("button", False, [BROADCASTER])], 0
        sent_low: list[str] = []
        for source, high, targets in queue:
            sent += len(targets)
            if sent > BURST.most:
                raise BURST.error()
            if not high:
                sent_low += targets
            for name in targets:
                if name in on:
                    if not high:
                        on[name] = not on[name]
                        queue.append((name, on[name], circuit[name].targets))
                elif name in last_low:
                    if high:
                        last_low[name].discard(source)
                    else:
                        last_low[name].add(source)
                    queue.append((name, bool(last_low[name]), circuit[name].targets))
                elif name == BROADCASTER:
                    queue.append((name, high, circuit[name].targets))
        self.presses += 1
        self.lows += len(sent_low)
        self.highs += sent - len(sent_low)
        if self.lows + self.highs > PULSES.most:
            raise PULSES.error()
        return sent_low
