"""The draws, as they fill the board that will decide the game."""

from collections import Counter

from twostars.frames import Item, Panel, Tone, Trace, table
from twostars.frames.stories import evolution
from twostars.words import brief, plural

from .solution import ROWS, Bingo, score, wins


def trace(bingo: Bingo, part: int) -> Trace:
    found = wins(bingo)
    answer = score(found, min if part == 1 else max)
    deciding = min(found) if part == 1 else max(found)
    board, winners = bingo.boards[deciding.board], Counter(win.turn for win in found)
    title = f"Board {deciding.board + 1:,}, which wins {'first' if part == 1 else 'last'}"

    def picture(turn: int) -> list[Panel]:
        tones: dict[int, Tone] = dict.fromkeys(bingo.draws[:turn], "blue")
        tones[bingo.draws[turn]] = "hot"
        squares: list[Item] = [(brief(number), tones.get(number, "plain")) for number in board]
        rows = [squares[row] for row in ROWS]
        return [table(title, "BINGO", rows, key={"blue": "marked", "hot": "just drawn"})]

    def caption(turn: int, _: int) -> str:
        won = f", and wins for {plural(winners[turn], 'board')}" if winners[turn] else ""
        return f"Draw {turn + 1:,} is {brief(bingo.draws[turn])}{won}."

    def ending(turn: int) -> tuple[str, int]:
        number = brief(bingo.draws[turn])
        return f"The unmarked numbers' sum, times {number}, is {brief(answer)}.", answer

    return evolution(range(deciding.turn + 1), picture, caption, ending)
