from collections import deque
from random import Random

import twostars
from tests.support import Trial, read
from twostars import catalog
from twostars.years.y2023.day20_pulse_propagation.counters import counters


def pulses(circuit, *, presses):
    on, counts = set(), [0, 0]
    memory = {n: {s: False for s in circuit if n in circuit[s].targets} for n in circuit}
    for _ in range(presses):
        queue = deque([("button", False, "broadcaster")])
        while queue:
            source, high, name = queue.popleft()
            counts[high] += 1
            kind, targets = circuit.get(name, ("", []))
            if kind == "%":
                if high:
                    continue
                on ^= {name}
                high = name in on
            elif kind == "&":
                memory[name][source] = high
                high = not all(memory[name].values())
            queue.extend((name, high, target) for target in targets)
    return counts[0] * counts[1]


TRIAL = Trial(
    part1=pulses,
    sizes=(4,),
    params=lambda rng, part: {"presses": rng.randrange(60)} if part == 1 else {},
)


def test_one_more_wire_anywhere_rules_the_shortcut_out():
    circuit = read(catalog.find("2023/20"), twostars.generate("2023/20", size=5)).data
    assert len(counters(circuit)) == 4
    rng = Random(0)
    for name, module in circuit.items():
        for target in rng.sample([*circuit, "rx"], 12):
            wider = module._replace(targets=[*module.targets, target])
            assert not counters(circuit | {name: wider})
