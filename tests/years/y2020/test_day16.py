from collections import Counter
from random import Random

import pytest

from tests.support import Trial, read
from twostars import NoAnswer, TooLarge, catalog, solve
from twostars.errors import Unsuited
from twostars.services import watching
from twostars.years.y2020.day16_ticket_translation import approaches, solution

ID = "2020/16"
TRIAL = Trial(sizes=(2, 3, 4, 7, 9))
TWINS = "departure a: 1-9\ndeparture b: 1-9\nrow: 20-29"
RIVALS = "departure a: 1-9 or 20-29\nrow: 1-9"


def notes(rules, yours, *nearby):
    return "\n".join([rules, "", "your ticket:", yours, "", "nearby tickets:", *nearby])


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except NoAnswer as refusal:
        return str(refusal)


def test_the_product_is_given_exactly_when_every_order_agrees_on_it():
    rng, seen = Random(0), Counter()
    for _ in range(1_500):
        size = rng.randint(1, 5)
        options = {
            rng.choice(("departure ", "")) + name: rng.sample(range(size), rng.randint(1, size))
            for name in "abcde"[:size]
        }
        yours = rng.choices((0, 2, 3, 6), (1, 6, 3, 1), k=size)
        expected = outcome(approaches.by_every_order, options, yours)
        assert outcome(solution.departure_product, options, yours) == expected
        seen[expected] += 1
    assert seen.keys() >= {0, 12, solution.NO_ORDER, solution.SEVERAL}


def test_departure_fields_may_swap_among_themselves():
    text = notes(TWINS, "3,21,5", "1,22,2")
    assert solve(ID, 2, text) == "15"
    with pytest.raises(Unsuited):
        solve(ID, 2, text, approach="elimination")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (notes(RIVALS, "3,25", "1,2"), "25"),
        (notes(RIVALS, "3,25"), "25"),
        (notes(RIVALS, "3,25", "21,2"), "3"),
        (notes(RIVALS, "4,4", "1,2"), "4"),
    ],
)
def test_your_ticket_counts_only_where_the_others_leave_a_doubt(text, answer):
    assert solve(ID, 2, text) == answer
    assert watching.record(read(catalog.find(ID), text), 2).answer == answer


def test_too_many_fields_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, "".join(f"row {n}: 1-2\n" for n in range(501)))
