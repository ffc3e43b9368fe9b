import pytest

from twostars import InputError, NoAnswer, solve

ID = "2018/4"
SHIFT = "[1518-12-31 23:57] Guard #7 begins shift\n"


def nap(day, asleep, awake):
    return f"[1519-01-{day:02} {asleep}] falls asleep\n[1519-01-{day:02} {awake}] wakes up\n"


def test_the_minute_of_waking_is_awake_and_order_does_not_matter():
    lines = (SHIFT + nap(1, "00:58", "00:59")).splitlines()
    assert solve(ID, 1, "\n".join(reversed(lines))) == str(7 * 58)


def test_a_guard_may_fall_asleep_in_the_first_minute_of_a_shift():
    text = nap(1, "00:03", "00:04") + "[1519-01-01 00:03] Guard #5 begins shift\n" + SHIFT
    assert solve(ID, 2, text) == "15"


def test_a_tie_with_one_product_is_an_answer():
    other = "[1519-01-02 00:00] Guard #2 begins shift\n" + nap(2, "00:14", "00:15")
    assert solve(ID, 1, SHIFT + nap(1, "00:04", "00:05") + other) == "28"


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("text", [SHIFT, SHIFT + nap(1, "00:10", "00:12")])
def test_no_sleep_or_a_tie_has_no_answer(text, part):
    with pytest.raises(NoAnswer):
        solve(ID, part, text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (nap(1, "00:10", "00:12"), 1),
        (SHIFT + SHIFT, 2),
        (SHIFT + nap(1, "01:10", "01:12"), 2),
        (SHIFT + nap(1, "00:10", "01:12"), 2),
        (SHIFT + nap(1, "00:12", "00:10"), 3),
        (SHIFT + nap(1, "00:10", "00:60"), 3),
        (SHIFT + "[1519-01-01 00:03] falls asleep", 2),
    ],
)
def test_records_that_make_no_sense(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line
