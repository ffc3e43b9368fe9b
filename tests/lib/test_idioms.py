import pytest

from twostars import NoAnswer
from twostars.lib.idioms import agreed, batches, last, least, sign, the


def test_the_only_item():
    assert the([4], "none", "several") == last(range(5)) == 4
    for items, reason in (([], "none"), ([1, 2], "several")):
        with pytest.raises(NoAnswer, match=reason):
            the(items, "none", "several")


def test_small_helpers():
    assert [least(0, 5, lambda n, bar=bar: n >= bar) for bar in (-1, 3, 9)] == [0, 3, 5]
    assert (batches("abcde", 2), sign(-7), sign(0)) == (["ab", "cd", "e"], -1, 0)


def test_answers_that_must_agree():
    assert agreed([4, 4, 4], "none", "several") == 4
    for answers, reason in (([], "none"), ([4, 4, 5], "several")):
        with pytest.raises(NoAnswer, match=reason):
            agreed(answers, "none", "several")
