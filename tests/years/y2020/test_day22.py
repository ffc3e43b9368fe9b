from random import Random

import pytest

from tests.support import Trial
from twostars import NoAnswer, TooLarge, solve
from twostars.kernel import U8, U32, Memory
from twostars.years.y2020.day22_crab_combat import recursive

ID = "2020/22"
TRIAL = Trial()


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


def test_deals_with_equal_cards_agree_with_playing_every_sub_game():
    rng, outcomes = Random(2), []
    for _ in range(200):
        one, two = (rng.choices(range(9), k=rng.randint(1, 6)) for _ in range(2))
        text = written(one, two)
        for part in (1, 2):
            outcomes.append(outcome(text, part))
            assert outcomes[-1] == outcome(text, part, "every-sub-game"), text
    assert 50 < outcomes.count(None) < 350


@pytest.mark.parametrize("part", [1, 2])
def test_equal_cards_matter_only_if_they_meet(part):
    assert solve(ID, part, written([5, 5], [3, 3])) == str(4 * 5 + 3 * 3 + 2 * 5 + 3)
    with pytest.raises(NoAnswer, match="equal cards"):
        solve(ID, part, written([5, 4], [3, 4]))


def test_the_largest_decks_go_round_their_rings():
    cards = Random(1).sample(range(2_000, 3_000), 1_000)
    cards.sort(key=lambda card: card < 2_400)
    text = written(cards[:550], cards[550:])
    assert solve(ID, 2, text) == solve(ID, 1, text)


def test_too_many_cards_are_refused():
    with pytest.raises(TooLarge):
        solve(ID, 1, written(range(1, 1_001), [1_001]))


@pytest.mark.parametrize("limit", ["ALL_ROUNDS", "GAME_ROUNDS"])
def test_a_game_past_its_limit_is_refused(limit, monkeypatch):
    monkeypatch.setattr(recursive, limit, getattr(recursive, limit)._replace(most=5))
    with pytest.raises(TooLarge):
        solve(ID, 2, written(range(11, 21), range(1, 11)))


def test_dealing_a_sub_game_uses_up_rounds():
    one, two = [40, *range(200, 240)], [39, *range(100, 140)]
    position = [0, len(one), len(two), *one, *[0] * (recursive.RING - len(one)), *two]
    with Memory() as memory:
        stack = memory.array(U32, position, 2 * recursive.GAME)
        recursive.play(stack, memory.zeros(U8, 100), 0, 0, 30, True)
        assert stack[recursive.ROUND] == 30 - (40 + 39) // recursive.DEALT
