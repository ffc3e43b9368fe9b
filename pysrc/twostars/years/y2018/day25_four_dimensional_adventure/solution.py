"""Four-Dimensional Adventure: look up the few places near a point, not the many other points.

A point is packed into one integer, so that a move is an addition. There are 128 moves of up to
three steps, and half of them find every link from one of its ends. Assumes nothing.
"""

from twostars.lib.groups import Groups
from twostars.progress import tracked
from twostars.text import Text

Point = tuple[int, ...]


def parse(text: Text) -> list[Point]:
    pattern = r"\(? ?" + " ?, ?".join([r"([-+]?\d+)"] * 4) + r" ?\)?,?"
    return text.integer_records(pattern, "four numbers, such as “2,-5,0,7”")


def part1(points: list[Point], *, max_distance: int) -> int:
    places, base = packed(points, max_distance)
    number = {place: number for number, place in enumerate(set(places))}
    constellations = Groups(len(number))
    for move in tracked(moves(max_distance, base)):
        for place in [place for place in number if place + move in number]:
            constellations.join(number[place], number[place + move])
    return constellations.count


def packed(points: list[Point], distance: int) -> tuple[list[int], int]:
    """Each point as four digits, in a base so large that no move carries onto another point."""
    base = max(map(max, points)) - min(map(min, points)) + 2 * distance + 1
    return [((x * base + y) * base + z) * base + t for x, y, z, t in points], base


def moves(distance: int, base: int) -> list[int]:
    """One of each opposite pair of packed moves that go no farther than the distance."""
    found = [(0, distance)]
    for _ in range(4):
        found = [
            (move * base + step, left - abs(step))
            for move, left in found
            for step in range(-left, left + 1)
        ]
    return [move for move, _ in found if move > 0]
