"""The pawns going round the board, and then the universes that each player wins, turn by turn."""

from twostars.frames import Item, Key, Panel, Tone, Trace, cells, ring
from twostars.frames.ledgers import Ledger
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .solution import Turn, practice, wins

KEY: Key = {"blue": "player 1", "green": "player 2", "violet": "both"}


def trace(starts: list[int], part: int, *, goal: int = 0, dirac_goal: int = 0) -> Trace:
    if part == 1:
        yield from evolution(practice(starts, goal), _board, _caption, _ending)
        return
    ledger, before = Ledger("Universes won", "Turn", "Player 1", "Player 2"), 0
    for turn, won in enumerate(wins(starts, dirac_goal)):
        caption = (
            f"Player {turn % 2 + 1} rolls, and wins in {plural(sum(won) - before, 'universe')}."
        )
        yield ledger.step(caption, [(turn + 1, "dim"), *map(brief, won)])
        before = sum(won)
    best = max(won)
    yield ledger.end(f"Player {won.index(best) + 1} wins in {plural(best, 'universe')}.", best)


def _board(turn: Turn) -> list[Panel]:
    one, two = turn.spaces
    tones: dict[int, Tone] = {one: "violet"} if one == two else {one: "blue", two: "green"}
    spaces: list[Item] = [(space, tones.get(space, "plain")) for space in range(1, 11)]
    return [
        ring("The board", spaces, centre=plural(turn.rolls, "roll"), key=KEY),
        cells("Scores", turn.scores, indices=["Player 1", "Player 2"]),
    ]


def _caption(number: int, turn: Turn) -> str:
    if not number:
        return "The pawns are on their starting spaces."
    player = (number - 1) % 2
    rolls = " + ".join(str(roll % 100 + 1) for roll in range(turn.rolls - 3, turn.rolls))
    return f"Player {player + 1} rolls {rolls} and lands on {turn.spaces[player]}."


def _ending(turn: Turn) -> tuple[str, int]:
    lost, answer = min(turn.scores), min(turn.scores) * turn.rolls
    return f"The loser's {lost:,} times {plural(turn.rolls, 'roll')} is {answer:,}.", answer
