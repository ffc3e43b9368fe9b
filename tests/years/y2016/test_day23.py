from math import factorial

import twostars
from tests.support import Trial
from tests.years.y2016.bunny import run


def final_a(program, eggs):
    return run(program, a=eggs)[0]["a"]


TRIAL = Trial(final_a, final_a, sizes=(1, 4, 20), params=lambda rng, part: {"eggs": 5 + part})


def test_2016_23_other_registers_and_line_numbers_are_as_quick():
    text = twostars.generate("2016/23", size=1)
    words = [
        {"b": "d", "c": "b", "d": "c"}.get(word, word)
        for word in text.replace("\n", " \n ").split(" ")
    ]
    moved = "jnz 0 0\ninc b\n" + " ".join(words)
    assert twostars.solve("2016/23", 2, moved, params={"eggs": 30}) == str(factorial(30) + 1)
