import pytest

from twostars import InputError, TooLarge, solve

ID = "2018/9"


@pytest.mark.parametrize("approach", ["append-only", "trace-back"])
def test_every_early_score_matches_a_played_game(approach):
    for last in [0, 22, *range(23, 1000, 23), 30_000]:
        text = f"1 {last}"
        assert solve(ID, 1, text, approach=approach) == solve(ID, 1, text, approach="deque")


@pytest.mark.parametrize("players", [23, 46, 529, 10**30])
def test_scores_go_to_the_right_players_when_few_of_them_score(players):
    text = f"{players} 5000"
    assert solve(ID, 1, text) == solve(ID, 1, text, approach="deque")


@pytest.mark.parametrize(
    "text", ["10, 1618", "10\n1618", "(10, 1618)", "10 Players, last marble is worth 1,618."]
)
def test_retyped_forms(text):
    assert solve(ID, 1, text) == "8317"


@pytest.mark.parametrize("text", ["10", "10 20 30", "-9 25", "9 players; last marble is worth -2"])
def test_anything_but_two_counts_is_refused(text):
    with pytest.raises(InputError) as refusal:
        solve(ID, 1, text)
    assert refusal.value.line == 1


@pytest.mark.parametrize("text", ["9 10000000001", "6000000 9000000000"])
def test_limits(text):
    with pytest.raises(TooLarge):
        solve(ID, 1, text)
