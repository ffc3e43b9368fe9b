from itertools import combinations
from random import Random

import pytest

import twostars
from tests.support import Trial

TRIAL = Trial(sizes=(10, 11))


def test_any_wiring_has_an_answer_just_if_one_cut_of_three_is_its_smallest():
    rng, answered = Random(0), 0
    for _ in range(120):
        wires = rng.sample(list(combinations("abcdefgh", 2)), rng.randint(15, 21))
        rest = sorted({end for wire in wires for end in wire})[1:]
        sides = (side for size in range(1, len(rest) + 1) for side in combinations(rest, size))
        cuts = ((sum((a in side) != (b in side) for a, b in wires), len(side)) for side in sides)
        small = [cut for cut in cuts if cut[0] <= 3]
        text = "\n".join(f"{a}: {b}" for a, b in wires)
        if len(small) == 1 and small[0][0] == 3:
            size = small[0][1]
            assert twostars.solve("2023/25", 1, text) == str(size * (len(rest) + 1 - size))
            answered += 1
        else:
            with pytest.raises(twostars.NoAnswer):
                twostars.solve("2023/25", 1, text)
    assert answered
