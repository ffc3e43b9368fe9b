from tests.support import Trial

GATES = {
    "": lambda a: a,
    "NOT": lambda a: 65535 - a,
    "AND": lambda a, b: a & b,
    "OR": lambda a, b: a | b,
    "LSHIFT": lambda a, b: a * 2**b % 65536,
    "RSHIFT": lambda a, b: a // 2**b,
}


def settled(circuit, **known):
    while "a" not in known:
        for wire, (operation, inputs) in circuit.items():
            values = [known.get(source, source) for source in inputs]
            if wire not in known and all(isinstance(value, int) for value in values):
                known[wire] = GATES[operation](*values)
    return known["a"]


TRIAL = Trial(settled, lambda circuit: settled(circuit, b=settled(circuit)), (4, 9, 20, 60))
