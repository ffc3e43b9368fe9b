from itertools import islice, product

import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve

ID = "2020/21"
TRIAL = Trial()


@pytest.mark.parametrize("approach", [None, "every-assignment"])
def test_part_1_has_an_answer_where_part_2_has_two(approach):
    text = "ab cd ef (contains fish)\nab cd gh (contains fish)\nef"
    assert solve(ID, 1, text, approach=approach) == "3"
    with pytest.raises(NoAnswer, match="fish could be in ab or in cd"):
        solve(ID, 2, text, approach=approach)


def test_too_many_allergens_are_refused():
    names = map("".join, islice(product("abcdefgh", repeat=3), 501))
    with pytest.raises(TooLarge):
        solve(ID, 1, f"ab (contains {', '.join(names)})")
