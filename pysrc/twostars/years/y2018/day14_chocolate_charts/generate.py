"""Digits copied off the scoreboard, so that part 2 is sure to find them."""

from random import Random

from twostars.kernel import Memory

from .kitchen import Kitchen

OPENING = "3710101245"
MOST_MADE = 2_000_000  # enough to show up a slow script, and few enough to wait for a quick one
DRAWS = 12


def generate(rng: Random, size: int, rare: bool) -> str:
    if rare and size < len(OPENING) and rng.random() < 0.5:
        return OPENING[:size] + "\n"
    room = min(MOST_MADE, 3 * 10**size)
    with Memory() as memory:
        kitchen = Kitchen(memory, room)
        kitchen.make(room)
        board = kitchen.board[:room].tobytes()
    starts = [rng.randrange(room - size) for _ in range(DRAWS)]
    drawn = [board[start : start + size] for start in starts]
    if rng.random() < 0.3:
        drawn = [scores for scores in drawn if scores[0] == 0] or drawn
    latest = max(drawn, key=board.find)
    return "".join(map(str, latest)) + "\n"


def rarity(digits: str) -> str | None:
    if digits.startswith(OPENING[: len(digits)]) or digits == "7":
        return "digits that start within the first two recipes"
    return "more than six digits" if len(digits) > 6 else None
