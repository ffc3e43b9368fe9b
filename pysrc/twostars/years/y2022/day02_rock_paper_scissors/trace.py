"""The tournament, round by round."""

from twostars.frames import Item, Trace
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .solution import Round, outcome, reply, score

SHAPES = "rock", "paper", "scissors"
OUTCOMES: tuple[Item, ...] = ("loss", "bad"), ("draw", "plain"), ("win", "good")


def trace(guide: list[Round], part: int) -> Trace:
    def play(columns: Round) -> Verdict:
        theirs, advice = columns
        mine = advice if part == 1 else reply(theirs, advice)
        result, points = outcome(theirs, mine), score(theirs, mine)
        meaning = SHAPES[mine] if part == 1 else ("lose", "draw", "win")[advice]
        caption = (
            f"{'XYZ'[advice]} means {meaning}. You play {SHAPES[mine]} against {SHAPES[theirs]}: "
            f"{mine + 1} for the shape and {3 * result} for the outcome."
        )
        return Verdict(points, caption, [SHAPES[theirs], SHAPES[mine], OUTCOMES[result], points])

    columns = ["They", "You", "Outcome", "Score"]
    return tally(guide, play, columns, lambda total: f"You score {plural(total, 'point')}.")
