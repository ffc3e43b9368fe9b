from itertools import accumulate
from random import Random

import twostars
from tests.support import Trial
from twostars.years.y2019.day16_flawed_frequency_transmission.approaches import PATTERN


def message(signal, *, phases, repeats):
    offset, digits = int("".join(map(str, signal[:7]))), list(signal * repeats)
    for _ in range(phases):
        sums = [0, *accumulate(digits + [0] * len(digits) * 3)]
        for i in range(offset, len(digits)):  # no third run of the pattern begins this late
            digits[i] = abs(sums[2 * i + 1] - sums[i] - sums[4 * i + 3] + sums[3 * i + 2]) % 10
    return "".join(map(str, digits[offset : offset + 8]))


TRIAL = Trial(part2=message, sizes=[8, 11], params=lambda rng, part: {"phases": rng.randint(1, 2)})


def test_every_offset_gives_what_the_pattern_gives():
    rng = Random(16)
    for offset in range(26):
        text, phases = f"{offset:07}{rng.randrange(1_000, 10_000)}", rng.randint(0, 30)
        digits = list(map(int, text * 3))
        for _ in range(phases):
            digits = [
                abs(sum(d * PATTERN[(j + 1) // (i + 1) % 4] for j, d in enumerate(digits))) % 10
                for i in range(len(digits))
            ]
        got = twostars.solve("2019/16", 2, text, params={"phases": phases, "repeats": 3})
        assert got == "".join(map(str, digits[offset : offset + 8]))
