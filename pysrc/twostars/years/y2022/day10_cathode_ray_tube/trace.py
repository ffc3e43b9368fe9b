"""Part 1 charts the register. Part 2 follows the beam across the screen, under the sprite."""

from twostars.frames import Dots, Frame, Legend, Line, Panel, Trace, cells, grid, series
from twostars.words import brief

from .solution import PIXELS, SAMPLED, WIDTH, part1, part2, register, screen

SCREEN: Legend = {"#": ("lit", "gold"), ".": ("dark", "empty"), "-": ("not drawn yet", "dim")}
SPRITE: Legend = {"#": ("sprite", "blue"), ".": ("elsewhere", "empty")}


def trace(changes: list[int], part: int) -> Trace:
    return _sampling(changes) if part == 1 else _drawing(changes)


def _sampling(changes: list[int]) -> Trace:
    values = register(changes, SAMPLED[-1])
    points = [(cycle, max(-(10**9), min(value, 10**9))) for cycle, value in enumerate(values, 1)]
    for cycle, value in enumerate(values, 1):
        taken = [sample for sample in SAMPLED if sample <= cycle]
        dots = Dots([points[sample - 1] for sample in taken], "gold", "sampled")
        strengths = [brief(n * values[n - 1]) if n in taken else "…" for n in SAMPLED]
        panels = [
            series("The register", [Line(points[:cycle], "blue")], [dots], axes=("cycle", "X")),
            cells("Signal strengths", strengths, indices=SAMPLED),
        ]
        strength = f", so the strength is {brief(cycle * value)}" * (cycle in SAMPLED)
        yield Frame(f"During cycle {cycle}, X is {brief(value)}{strength}.", panels)
    yield Frame(f"The six strengths add up to {brief(part1(changes))}.", panels, part1(changes))


def _drawing(changes: list[int]) -> Trace:
    answer, values = part2(changes), register(changes, PIXELS)

    def drawn(count: int, lit: list[tuple[int, int]]) -> Panel:
        rows = [row.ljust(WIDTH, "-") for row in screen(values[:count])]
        return grid("The screen", (rows + ["-" * WIDTH] * 6)[:6], SCREEN, lit=lit)

    for pixel, value in enumerate(values):
        y, x = divmod(pixel, WIDTH)
        sprite = screen([value] * WIDTH)
        hit = "lights" if sprite[0][x] == "#" else "misses"
        yield Frame(
            f"Cycle {pixel + 1}: the sprite is at {brief(value)}, and {hit} column {x}.",
            [drawn(pixel + 1, [(x, y)]), grid("The sprite", sprite, SPRITE, lit=[(x, 0)])],
        )
    yield Frame(f"The screen spells {answer.value}.", [drawn(PIXELS, [])], answer)
