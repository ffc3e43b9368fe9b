from random import Random

import pytest

from twostars import InputError, NoAnswer, TooLarge, solve
from twostars.puzzles.y2020.day22_crab_combat import recursive

ID = "2020/22"


def written(one, two):
    return f"Player 1: {', '.join(map(str, one))}\nPlayer 2: {', '.join(map(str, two))}\n"


def outcome(text, part, approach=None):
    try:
        return solve(ID, part, text, approach=approach)
    except NoAnswer:
        return None


def test_any_deal_agrees_with_playing_every_sub_game():
    rng, repeats = Random(22), 0
    for _ in range(120):
        count = rng.randint(2, 16)
        cards = rng.sample([*range(count + 2), 10**30], count)
        cut = rng.randrange(1, count)
        text = written(cards[:cut], cards[cut:])
        repeats += recursive.played(cards[:cut], cards[cut:]).period > 0
        for part in (1, 2):
            assert outcome(text, part) == outcome(text, part, "every-sub-game"), text
    assert repeats > 5


def test_the_largest_decks_go_round_their_rings():
    cards = Random(1).sample(range(2_000, 3_000), 1_000)
    cards.sort(key=lambda card: card < 2_400)
    text = written(cards[:550], cards[550:])
    assert solve(ID, 2, text) == solve(ID, 1, text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Player 1:\n1\n2\nPlayer 2:\n2", 5),
        ("Player 1:\n1\nPlayer 1:\n2", 3),
        ("Player 1:\n-1\nPlayer 2:\n2", 2),
        ("1\nPlayer 2:\n2", 1),
        ("Player 1:\n1\nPlayer 3:\n2", 3),
        ("Player 1:\n1\nPlayer 2:", None),
    ],
)
def test_refusals(text, line):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == line


def test_too_many_cards_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, written(range(1, 1_001), [1_001]))


@pytest.mark.parametrize("limit", ["MOST_ROUNDS", "LONGEST_GAME"])
def test_a_game_past_its_limit_is_refused(limit, monkeypatch):
    monkeypatch.setattr(recursive, limit, 5)
    with pytest.raises(TooLarge):
        solve(ID, 2, written(range(11, 21), range(1, 11)))
