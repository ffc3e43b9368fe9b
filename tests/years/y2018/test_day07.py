import pytest

from twostars import InputError, NoAnswer, solve

ID = "2018/7"


def rules(pairs):
    return "".join(
        f"Step {a} must be finished before step {b} can begin.\n" for a, b in pairs.split()
    )


def test_a_newly_ready_step_goes_first():
    assert solve(ID, 1, rules("MA AZ PZ")) == "MAPZ"


def test_steps_that_end_together_are_all_done_before_any_begins():
    # B and C end at second 3. D and E then go ahead of Y, which only B held up.
    text = rules("AB BY CD CE")
    assert solve(ID, 2, text, params={"workers": 2, "base_seconds": 0}) == str(3 + 4 + 25)


def test_long_steps_take_no_longer_to_work_out():
    assert solve(ID, 2, "a -> b\nb->c", params={"base_seconds": 10**9}) == str(3 * 10**9 + 6)


@pytest.mark.parametrize("approach", ["every-second", "events"])
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    ("pairs", "cycle"), [("QQ", "Q before Q"), ("ZB BC CD DB DA", "D before B before C before D")]
)
def test_a_cycle_is_named(pairs, cycle, part, approach):
    with pytest.raises(NoAnswer, match=cycle):
        solve(ID, part, rules(pairs), approach=approach)


def test_a_step_is_one_letter():
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, rules("AB B7"))
    assert refusal.value.line == 2
