from itertools import product
from random import Random

import pytest

from tests.support import Trial
from twostars import TooLarge, solve

ID = "2020/19"
TRIAL = Trial()
TOP = "0: 8 11\n8: 42\n11: 42 31\n"
ALL_SHORT = "\n".join("".join(w) for n in range(1, 6) for w in product("ab", repeat=n))


def test_random_grammars_agree_with_backtracking():
    rng = Random(19)
    for _ in range(25):
        symbols = ["0", "1", "2", '"a"', '"b"', '"a"', '"b"']
        options = [" ".join(rng.choices(symbols, k=rng.randint(1, 3))) for _ in range(9)]
        rules = "".join(f"{n}: {' | '.join(options[n::3])}\n" for n in range(3))
        text = f"{rules}\n{ALL_SHORT}"
        assert solve(ID, 1, text) == solve(ID, 1, text, approach="backtracking"), rules


@pytest.mark.parametrize(
    "rules",
    [
        '42: "a" | "b"\n31: "b"',  # a word of both rules
        '42: "a"\n31: "b" | "a"',
        '42: "a" | "ab"\n31: "b"',  # two widths
        '42: "a"\n31: "b" | 8',  # the loops reach into rule 31
        '42: "a"\n31: 8',
    ],
)
@pytest.mark.parametrize("part", [1, 2])
def test_the_word_lists_are_used_only_where_they_hold(rules, part):
    text = f"{TOP}{rules}\n\n{ALL_SHORT}"
    assert solve(ID, part, text) == solve(ID, part, text, approach="backtracking")


def test_a_chain_of_rules_deeper_than_python_recurses():
    chain = "".join(f"{n}: {n + 1}\n" for n in range(100, 3100))
    assert solve(ID, 2, f'{TOP}42: 100\n31: "b"\n{chain}3100: "a"\n\naaab\nabb') == "1"
    assert solve(ID, 1, f'0: 100\n{chain}3100: "a"\n\na\nb') == "1"


def test_words_that_double_in_length_are_not_listed():
    doubling = "".join(f"{n}: {n + 1} {n + 1}\n" for n in range(100, 200))
    assert solve(ID, 1, f'{TOP}42: 100\n31: "b"\n{doubling}200: "a"\n\naab') == "0"


def test_the_general_matcher_refuses_a_message_past_its_limit():
    with pytest.raises(TooLarge):
        solve(ID, 1, '0: "a" | 0 0\n\n' + "a" * 5_001)
