import json

import pytest

from tests.support import Trial, read
from twostars import catalog, solve
from twostars.services import watching
from twostars.years.y2018.day09_marble_mania.approaches import TURN

ID = "2018/9"
TRIAL = Trial(
    sizes=(23, 46, 70, 300, 1_500), params=lambda rng, part: {"factor": rng.randint(2, 8)}
)


@pytest.mark.parametrize("approach", ["append-only", "trace-back"])
def test_every_early_score_matches_a_played_game(approach):
    for last in [0, 22, *range(23, 1000, 23), 30_000]:
        text = f"1 {last}"
        assert solve(ID, 1, text, approach=approach) == solve(ID, 1, text, approach="deque")


@pytest.mark.parametrize("players", [23, 46, 529, 10**30])
def test_scores_go_to_the_right_players_when_few_of_them_score(players):
    text = f"{players} 5000"
    assert solve(ID, 1, text) == solve(ID, 1, text, approach="deque")


def play(last):
    """The circle, the current place, and the marbles that a list has shifted by each turn."""
    circle, current, shifted = [0], 0, [0]
    for marble in range(1, last + 1):
        if marble % 23:
            current = (current + 1) % len(circle) + 1
            circle.insert(current, marble)
        else:
            current = (current - 7) % len(circle)
            del circle[current]
        shifted.append(shifted[-1] + len(circle) - current)
    return circle, current, shifted


@pytest.mark.parametrize("last", [139, 160, 161, 1_610, 1_618, 1_632])
def test_the_last_frame_shows_the_circle_after_the_last_turn(last):
    film = watching.record(read(catalog.find(ID), f"10 {last}"), 1)
    ring = json.loads(film.frames[-1])["panels"][0]
    circle, current, _ = play(last)
    shown = [int(marble) for marble, _ in ring["items"][:-1]]
    assert shown == (circle * 3)[len(circle) + current - 8 :][: len(shown)]
    assert ring["items"][8] == [str(circle[current]), "gold"]
    assert ring["centre"] == f"{len(circle):,} marbles"


def test_list_insertion_reports_in_proportion_to_the_marbles_that_it_shifts():
    last, shares = 30_000, []
    solve(
        ID, 1, f"10 {last}", approach="list-insertion", progress=lambda a, b: shares.append(a / b)
    )
    work = [TURN * turn + shifted for turn, shifted in enumerate(play(last)[2])]
    assert shares[:-1] == pytest.approx([done / work[-1] for done in work[256::256]], rel=0.02)
