import json
from itertools import count
from math import sqrt

import pytest

from twostars import bridge, catalog
from twostars.errors import TooLarge, Unsuited, UsageError
from twostars.services import detection, racing, solving
from twostars.text import Paste

CUPS = "614352"


@pytest.fixture
def reading():
    return detection.read(catalog.find("2020/23"), Paste(CUPS))


def test_a_kernel_runs_both_ways_to_the_same_answer(reading):
    plain = racing.lap(reading, 1, "shifting-list")
    compiled = racing.lap(reading, 1, "successor-array")
    interpreted = racing.lap(reading, 1, "successor-array", interpreted=True)
    assert (compiled.engine, interpreted.engine) == ("wasmtime", "python")
    assert plain.answer == compiled.answer == interpreted.answer == solving.run(reading, 1).answer


def test_a_run_past_its_budget_is_stopped_and_says_how_far_it_got(reading, monkeypatch):
    monkeypatch.setattr(racing, "perf_counter", count().__next__)  # a second for each report
    shares = []
    lap = racing.lap(reading, 1, "linked-ring", budget=5, advanced=shares.append)
    assert (lap.status, lap.seconds, lap.answer) == ("timed-out", 6, None)
    assert 0 < lap.share == shares[-1] < 1
    assert lap.estimate > lap.seconds


def test_a_run_that_ends_on_its_last_report_keeps_its_answer(reading):
    lap = racing.lap(reading, 1, "linked-ring", {"moves": 2}, budget=0)
    assert (lap.status, lap.answer) == ("finished", "43652")


def test_an_estimate_leaves_out_the_time_of_setting_up():
    lap = racing.extrapolated([(2 + n / 100, n / 10_000) for n in range(1, 101)])
    assert lap.estimate == pytest.approx(102)
    assert not lap.slowing


def test_quadratic_work_is_seen_to_slow_down():
    lap = racing.extrapolated([(n / 100, sqrt(n / 100 / 500)) for n in range(1, 301)])
    assert lap.slowing
    assert lap.seconds / lap.share < lap.estimate < 500


def test_a_run_that_spent_its_budget_on_setting_up_still_shows_its_pace(reading, monkeypatch):
    monkeypatch.setattr(racing, "perf_counter", count().__next__)
    shares = []
    lap = racing.lap(reading, 1, "linked-ring", budget=0.5, advanced=shares.append)
    first, second = shares
    assert lap.estimate == pytest.approx(2 + (1 - second) / (second - first))


def test_a_share_too_small_for_a_float_gives_no_estimate():
    assert racing.extrapolated([(1, 0.0), (2, 0.0)]).estimate is None


@pytest.mark.parametrize(("error", "status"), [(Unsuited, "unsuited"), (TooLarge, "refused")])
def test_an_approach_that_declines_says_why(reading, monkeypatch, error, status):
    def decline(*_, **__):
        raise error("Not on this input.")

    monkeypatch.setattr(solving, "implementation", lambda *_: decline)
    lap = racing.lap(reading, 1, "linked-ring")
    assert (lap.status, lap.message) == (status, "Not on this input.")


def test_a_bad_request_is_not_blamed_on_the_approach(reading):
    with pytest.raises(UsageError):
        racing.lap(reading, 1, "guessing")
    with pytest.raises(TooLarge):
        racing.lap(reading, 1, "linked-ring", {"moves": 10**12})


def test_sizes_are_round_and_evenly_spread():
    assert racing.spaced(10, 1000) == [10, 19, 37, 72, 140, 270, 520, 1000]
    assert racing.spaced(3, 4) == [3, 4]


@pytest.mark.parametrize("puzzle", catalog.everything(), ids=lambda puzzle: puzzle.id)
def test_every_ladder_begins_with_a_size_that_runs(puzzle):
    for part in puzzle.parts:
        ladder = racing.ladder(puzzle, part)
        size = catalog.meta(puzzle).size
        assert len(ladder.sizes) >= 3 or size.least == size.most
        text = "" if ladder.generated else solving.generated(puzzle)
        reading, params = racing.at_size(puzzle, part, text, ladder.sizes[0])
        assert solving.run(reading, part, params=params).answer


def test_a_chart_of_part_2_plays_as_many_marbles_as_it_says():
    puzzle = catalog.find("2018/9")
    reading, params = racing.at_size(puzzle, 2, "", 1000)
    assert solving.run(reading, 2, params=params).answer == solving.run(reading, 1).answer


def test_the_page_hears_when_the_budget_begins_and_a_size_sets_the_parameters(reading):
    events = []
    request = {"puzzle": "2020/23", "text": CUPS, "part": 2, "approach": "linked-ring", "size": 100}
    lap = json.loads(bridge.handle("lap", json.dumps(request), events.append))["result"]
    assert json.loads(events[0]) == {"type": "started"}
    assert lap["answer"] == solving.run(reading, 2, params={"cups": 100, "moves": 1000}).answer
