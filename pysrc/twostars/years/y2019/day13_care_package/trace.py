"""The screen being drawn, and the game being played."""

from collections.abc import Iterator

from twostars.frames import Legend, Panel, Trace
from twostars.frames.stories import Ending, evolution
from twostars.frames.views import plotted
from twostars.words import plural

from ..intcode.reading import Program
from .player import BALL, SCORE
from .solution import Screen, blocks, drawn, final_score, with_coins

LEGEND: Legend = {  # in the order of the tiles' numbers
    ".": ("empty", "empty"),
    "#": ("wall", "solid"),
    "x": ("block", "blue"),
    "=": ("paddle", "green"),
    "o": ("ball", "hot"),
}


def trace(program: Program, part: int) -> Trace:
    screen: Screen = {}

    def pauses() -> Iterator[None]:
        for place, tile in drawn(program if part == 1 else with_coins(program)):
            if part == 1 and place[0] == 0 and screen:
                yield None
            screen[place] = tile
            if SCORE in screen and (place == SCORE or tile == BALL):
                yield None
        yield None

    def picture(_: None) -> list[Panel]:
        marks: dict[str, list[tuple[int, int]]] = {mark: [] for mark in LEGEND}
        by_tile = list(marks.values())
        for place, tile in screen.items():
            if place != SCORE:
                by_tile[tile].append(place)
        return [plotted("The screen", marks, LEGEND)]

    def caption(number: int, _: None) -> str:
        score = f" The score is {screen[SCORE]:,}." if SCORE in screen else ""
        return f"The screen shows {plural(blocks(screen), 'block')}.{score}"

    def ending(_: None) -> Ending:
        if part == 1:
            return f"The game ends with {plural(blocks(screen), 'block')} drawn.", blocks(screen)
        score = final_score(screen)
        return f"The last block is gone, and the score is {score:,}.", score

    return evolution(pauses(), picture, caption, ending)
