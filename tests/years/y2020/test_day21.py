from itertools import islice, product

import pytest

from twostars import InputError, NoAnswer, TooLarge, detect, solve

ID = "2020/21"


@pytest.mark.parametrize("approach", [None, "every-assignment"])
def test_part_1_has_an_answer_where_part_2_has_two(approach):
    text = "ab cd ef (contains fish)\nab cd gh (contains fish)\nef"
    assert solve(ID, 1, text, approach=approach) == "3"
    with pytest.raises(NoAnswer, match="fish could be in ab or in cd"):
        solve(ID, 2, text, approach=approach)


@pytest.mark.parametrize("part", [1, 2])
def test_three_allergens_cannot_share_two_ingredients(part):
    with pytest.raises(NoAnswer, match="of its own"):
        solve(ID, part, "ab cd (contains fish, soy, eggs)")


def test_an_ingredient_may_be_spelt_like_an_allergen():
    assert solve(ID, 2, "fish soy(contains fish,soy)\nfish (contains soy)") == "soy,fish"


def test_foods_without_allergens_may_come_first():
    text = "ab cd\n" * 10 + "ab (contains soy)"
    assert ID in detect(text)
    assert solve(ID, 1, text) == "10"


@pytest.mark.parametrize(
    "line", ["ab (contains soy", "(contains soy)", "ab (soy)", "ab (contains )"]
)
def test_a_bad_food_is_named(line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, f"ab (contains soy)\n{line}")
    assert refusal.value.line == 2


def test_words_alone_are_not_a_list_of_foods():
    with pytest.raises(InputError):
        solve(ID, 1, "just some words")


def test_too_many_allergens_are_refused():
    names = map("".join, islice(product("abcdefgh", repeat=3), 501))
    with pytest.raises(TooLarge):
        solve(ID, 1, f"ab (contains {', '.join(names)})")
