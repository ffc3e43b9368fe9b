"""The rope at close range, step by step, beside a map of all that its tail has visited."""

from collections.abc import Iterator

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.stories import evolution
from twostars.progress import tracked
from twostars.words import plural

from .solution import PULLS, Motion, head_path

GROUND: Legend = {".": ("not visited", "empty"), "#": ("visited by the tail", "blue")}
KNOTS: Legend = {"H": ("head", "hot"), "o": ("knot", "violet"), "T": ("tail", "gold")}
REACH, MAP_SIDE = 10, 90


def trace(motions: list[Motion], part: int, *, knots: int) -> Trace:
    path = head_path(motions)
    xs, ys = [int(place.real) for place in path], [int(place.imag) for place in path]
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    scale = max(width, height) // MAP_SIDE + 1
    trail = [["."] * (width // scale + 1) for _ in range(height // scale + 1)]
    rope, visited = [0j] * knots, set[complex]()

    def on_map(place: complex) -> tuple[int, int]:
        return (int(place.real) - left) // scale, (int(place.imag) - top) // scale

    def steps() -> Iterator[complex]:
        for head in tracked(path):
            rope[0] = head
            for index in range(1, knots):
                rope[index] += PULLS.get(rope[index - 1] - rope[index], 0)
            visited.add(rope[-1])
            x, y = on_map(rope[-1])
            trail[y][x] = "#"
            yield head

    def picture(head: complex) -> list[Panel]:
        marks = dict.fromkeys(rope, "o") | {rope[-1]: "T", head: "H"}
        middle, near = rope[min(knots // 2, 5)], range(-REACH, REACH + 1)
        places = [[middle + complex(x, y) for x in near] for y in near]
        rows = ["".join(marks.get(p) or ".#"[p in visited] for p in row) for row in places]
        title = "The tail's trail" + f", {scale} × {scale} places to a square" * (scale > 1)
        return [
            grid("The rope", rows, {**GROUND, **KNOTS}),
            grid(title, map("".join, trail), GROUND, lit=[on_map(rope[-1])]),
        ]

    def caption(number: int, _: complex) -> str:
        seen = plural(len(visited), "place")
        return f"After {plural(number, 'step')} of the head, the tail has been in {seen}."

    def ending(_: complex) -> tuple[str, int]:
        return f"The tail has visited {plural(len(visited), 'place')}.", len(visited)

    return evolution(steps(), picture, caption, ending)
