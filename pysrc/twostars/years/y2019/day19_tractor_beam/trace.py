"""The scan row by row; in part 2, a square that slides down the beam's edge until it fits."""

from twostars.frames import Legend, Line, Panel, Tone, Trace, grid, path
from twostars.frames.stories import evolution
from twostars.lib.idioms import batches
from twostars.words import plural

from ..intcode.reading import Program
from .solution import scanned, squares

LEGEND: Legend = {"?": ("not scanned", "dim"), ".": ("still", "empty"), "#": ("pulled", "blue")}


def trace(program: Program, part: int, *, area: int = 0, side: int = 0) -> Trace:
    return _scanning(program, area) if part == 1 else _sliding(program, side)


def _scanning(program: Program, area: int) -> Trace:
    rows = ["".join(".#"[reply] for reply in row) for row in batches(scanned(program, area), area)]

    def count(done: int) -> int:
        return "".join(rows[:done]).count("#")

    return evolution(
        range(1, area + 1),
        lambda done: [grid("The beam", rows[:done] + ["?" * area] * (area - done), LEGEND)],
        lambda _, done: f"{plural(count(done), 'point')} pulled in {plural(done, 'row')}.",
        lambda done: (f"The beam pulls at {plural(count(done), 'point')}.", count(done)),
    )


def _sliding(program: Program, side: int) -> Trace:
    tried, reach = list(squares(program, side)), side - 1
    last_x, last_y = tried[-1]

    def picture(corner: tuple[int, int]) -> list[Panel]:
        x, y = corner
        tone: Tone = "gold" if corner == tried[-1] else "hot"
        square = [(x, y), (x + reach, y), (x + reach, y + reach), (x, y + reach), (x, y)]
        edges = [(last_x, last_y + reach), (0, 0), (last_x + reach, last_y)]
        lines = [Line([(u * 1.1, v * 1.1) for u, v in edges], "blue", "the beam's edges")]
        return [path("The beam", [*lines, Line(square, tone, "the square")])]

    def caption(_: int, corner: tuple[int, int]) -> str:
        verdict = "is in the beam" if corner == tried[-1] else "sticks out"
        return f"With the square at {corner}, its top right corner {verdict}."

    answer = 10_000 * last_x + last_y
    return evolution(
        tried, picture, caption, lambda at: (f"It fits at {at}, which gives {answer}.", answer)
    )
