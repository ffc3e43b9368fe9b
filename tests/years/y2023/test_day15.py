from tests.support import Trial


def hashed(word):
    return sum(ord(c) * 17**power for power, c in enumerate(reversed(word), 1)) % 256


def power(steps):
    lenses = []
    for step in steps:
        label, _, focal = step.rstrip("-").partition("=")
        at = next((i for i, lens in enumerate(lenses) if lens[0] == label), len(lenses))
        lenses[at : at + 1] = [(label, int(focal))] if focal else []
    boxes = [hashed(label) for label, _ in lenses]
    return sum((b + 1) * boxes[: i + 1].count(b) * lenses[i][1] for i, b in enumerate(boxes))


TRIAL = Trial(lambda steps: sum(map(hashed, steps)), power, sizes=(1, 4, 12, 40))
