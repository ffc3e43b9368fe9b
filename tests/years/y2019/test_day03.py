from random import Random

import twostars
from tests.support import Trial

TRIAL = Trial(sizes=[3, 5, 12, 30])


def test_tangled_wires_give_what_listing_their_points_gives():
    rng = Random(3)
    for _ in range(100):
        moves = [f"{rng.choice('URDL')}{rng.randint(0, 5)}" for _ in range(12)]
        text = f"{','.join(moves[:6])},R100,U200\n{','.join(moves[6:])},U100,R200\n"
        for part in 1, 2:
            plain = twostars.solve("2019/3", part, text, approach="every-point")
            assert twostars.solve("2019/3", part, text) == plain, text
