"""The whole cave as it fills, beside a close look at where each grain comes to rest."""

from functools import partial

from twostars.frames import Frame, Legend, Trace, grid, window
from twostars.words import plural

from .solution import Wall, cave_of, grains

LEGEND: Legend = {
    ".": ("air", "empty"),
    "#": ("rock", "solid"),
    "o": ("sand", "gold"),
    "~": ("the last grain's fall", "hot"),
}
MOST_SQUARES = 180  # a side


def trace(walls: list[Wall], part: int) -> Trace:
    cave = cave_of(walls)
    width = 2 * cave.floor + 1
    rows = [
        list(f"{rock:0{width}b}"[::-1].replace("0", ".").replace("1", "#")) for rock in cave.rock
    ]
    rows += [["#"] * width] * (part == 2)
    rocky = [x for x, column in enumerate(zip(*rows)) if "#" in column] + [cave.floor]
    left, right = max(0, min(rocky) - 4), min(width, max(rocky) + 5)
    scale = max(right - left, len(rows)) // MOST_SQUARES + 1
    whole = [["."] * ((right - left - 1) // scale + 1) for _ in rows[::scale]]

    def paint(x: int, y: int, mark: str) -> None:
        rows[y][x] = mark
        if whole[y // scale][(x - left) // scale] != "#":
            whole[y // scale][(x - left) // scale] = mark

    def frame(caption: str, path: list[int], answer: int | None = None) -> Frame:
        far = [list(row) for row in whole]
        for y, x in enumerate(path[:-1]):
            far[y // scale][(x - left) // scale] = "~"
        across, down = window(width, path[-1], 31), window(len(rows), len(path) - 1, 31)
        near = [
            "".join("~" if y < len(path) - 1 and path[y] == x else rows[y][x] for x in across)
            for y in down
        ]
        lit = [(path[-1] - across.start, len(path) - 1 - down.start)]
        title = "The cave" + f", {scale} × {scale} tiles to a square" * (scale > 1)
        panels = [grid(title, map("".join, far), LEGEND), grid("Close up", near, LEGEND, lit=lit)]
        return Frame(caption, panels, answer)

    for y, row in enumerate(rows):
        for x in range(left, right):
            if row[x] == "#":
                paint(x, y, "#")
    count, path = 0, [cave.floor]
    yield frame("Sand is about to pour in at the top.", path)
    for count, path in enumerate(grains(cave, floored=part == 2), 1):
        paint(path[-1], len(path) - 1, "o")
        yield partial(frame, f"Grain {count:,} comes to rest at depth {len(path) - 1}.", path)
    end = "the next falls into the abyss" if part == 1 else "the source is blocked"
    yield frame(f"After {plural(count, 'grain')}, {end}.", path or [cave.floor], count)
