import json

import pytest

from twostars import InputError, bridge
from twostars.check.answers import advice, compare


@pytest.mark.parametrize(
    ("given", "ours", "comparison"),
    [
        (" 1,234 ", "1234", "right"),
        ("63616.", "63616", "right"),
        ("Part 1: 63616", "63616", "right"),
        ("part 2 63617", "63616", "too-high"),
        ("Your puzzle answer was 63616.", "63616", "right"),
        ("1234.0", "1234", "right"),
        ("1235", "1234", "too-high"),
        ("999", "1234", "too-low"),
        ("−5", "-4", "too-low"),
        ("-3", "-40", "too-high"),
        ("1" + "0" * 5000, "9" * 5000, "too-high"),
        ("12a", "1234", "wrong"),
        ("124515891", "0124515891", "wrong"),
        ("(33, 450)", "33,450", "right"),
        ("450,33", "33,450", "wrong"),
        ("cabd", "CABD", "right"),
        ("['ab', 'cd']", "ab,cd", "right"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_an_answer_is_compared_as_it_was_meant(given, ours, comparison):
    assert compare(given, ours) == comparison


def test_a_right_answer_that_the_site_would_refuse_comes_with_advice():
    assert "capitals" in advice("cabd", "CABD")
    assert "commas" in advice("33, 450", "33,450")
    assert advice("Part 1: CABD", "CABD") is None


def test_an_empty_answer_is_refused():
    with pytest.raises(InputError, match="no answer"):
        compare(" ", "1")


def test_our_answer_does_not_leave_the_worker():
    request = {"puzzle": "2020/1", "part": 1, "text": "20\n2000\n7\n", "answer": "5"}
    events = []
    reply = bridge.handle("check_answer", json.dumps(request), events.append)
    assert json.loads(reply) == {"result": {"comparison": "too-low"}}
    assert "40000" not in "".join(events)
