from tests.support import Trial


def checksum(blueprint):
    tape, at, state = {}, 0, blueprint.start
    for _ in range(blueprint.steps):
        tape[at], right, state = blueprint.rules[state, tape.get(at, 0)]
        at += 1 if right else -1
    return sum(tape.values())


TRIAL = Trial(checksum, sizes=[10, 5_000])
