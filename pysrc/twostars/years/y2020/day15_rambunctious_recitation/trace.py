"""The first turns one by one, with each gap spanned; then the whole game, sampled in leaps."""

from math import log10

from twostars.frames import Dots, Frame, Item, Line, Panel, Tone, Trace, cells, series
from twostars.kernel import Memory
from twostars.progress import report
from twostars.words import plural

from .recital import begin, recite

ONE_BY_ONE = 60  # turns
LEAPS = 80
RUN = 12  # turns that are shown after each leap
Said = list[tuple[int, int]]  # turns and their numbers


def trace(starters: list[int], part: int, *, turns: int) -> Trace:
    said: Said = []
    yield from _turn_by_turn(starters, min(turns, ONE_BY_ONE), said)
    if turns <= len(starters):
        said = list(enumerate(starters[:turns], 1))
    elif turns > ONE_BY_ONE:
        yield from _in_leaps(starters, turns, said)
    caption = f"After {plural(turns, 'turn')}, the last number said is the answer."
    panels = [_row(said[-RUN:], {turns: "gold"}), _chart(said, turns <= ONE_BY_ONE)]
    yield Frame(caption, panels, said[-1][1])


def _turn_by_turn(starters: list[int], turns: int, said: Said) -> Trace:
    last: dict[int, int] = {}
    for turn in range(1, turns + 1):
        previous = said[-1][1] if said else -1
        tones: dict[int, Tone] = {turn - 1: "blue", turn: "gold"}
        if turn <= len(starters):
            number, why, tones = starters[turn - 1], "it is a starting number", {turn: "gold"}
        elif previous in last:
            number, tones[last[previous]] = turn - 1 - last[previous], "blue"
            why = f"{previous} was said at turns {last[previous]} and {turn - 1}"
        else:
            number, why = 0, f"{previous} had not been said before"
        last[previous] = turn - 1
        said.append((turn, number))
        yield Frame(f"Turn {turn} says {number}: {why}.", [_row(said, tones), _chart(said, True)])


def _in_leaps(starters: list[int], turns: int, said: Said) -> Trace:
    with Memory() as memory:
        last, seen, number = begin(memory, starters, turns)
        turn = len(starters) + 1
        del said[turn:]
        for leap in range(1, LEAPS + 1):
            stop = ONE_BY_ONE + (turns - ONE_BY_ONE) * leap // LEAPS
            for goal in range(max(turn, said[-1][0] + 1, stop - RUN + 1), stop + 1):
                number, turn = recite(last, seen, number, turn, goal), goal
                said.append((turn, number))
            caption = (
                f"Turn {said[-1][0]:,} says {said[-1][1]:,}. After each 0 the numbers tend to "
                "climb, until one is new and the next is 0 again."
            )
            yield Frame(caption, [_row(said[-RUN:], {turn: "gold"}), _chart(said, False)])
            report(leap, LEAPS)


def _row(said: Said, tones: dict[int, Tone]) -> Panel:
    items: list[Item] = [(number, tones.get(turn, "plain")) for turn, number in said]
    key: dict[Tone, str] = {"gold": "said now", "blue": "the number before it"}
    title = "The numbers, by turn" if said[0][0] == 1 else "The latest turns"
    return cells(title, items, indices=[turn for turn, _ in said], key=key)


def _chart(said: Said, whole: bool) -> Panel:
    points = [(turn, number) for turn, number in said[-1_100:] if number < 2**53]
    if whole:
        return series("The game so far", [Line(points, "blue")], axes=("Turn", "Number"), bars=True)
    digits = [(turn, round(log10(number + 1), 2)) for turn, number in points]
    dots = [Dots(digits, "blue", "a sampled turn")]
    return series(
        "Numbers of every size keep coming", dots=dots, axes=("Turn", "log₁₀ (number + 1)")
    )
