"""The nodes whose data fits elsewhere; then the hole, as it walks the goal home."""

from functools import partial

from twostars.frames import Frame, Legend, Panel, Trace
from twostars.frames.views import plotted
from twostars.lib.points import ORIGIN, Point
from twostars.progress import tracked
from twostars.words import brief, plural

from .nodes import Cluster
from .solution import fewest_moves, takers

LEGEND: Legend = {".": ("data", "empty"), "#": ("too much to move", "solid")}
PAIRS: Legend = {**LEGEND, "o": ("fits elsewhere", "good"), "_": ("empty", "hot")}
MOVES: Legend = {
    **LEGEND,
    "o": ("moved", "blue"),
    "H": ("home", "good"),
    "_": ("empty", "hot"),
    "G": ("the goal's data", "gold"),
}


def trace(cluster: Cluster, part: int) -> Trace:
    return _pairs(cluster) if part == 1 else _moves(cluster)


def _pairs(cluster: Cluster) -> Trace:
    room, total = sorted(node.free for node in cluster.values()), 0
    marks = {".": list(cluster), "#": [], "o": [], "_": []}

    def frame(at: Point, count: int) -> Frame:
        caption = f"The {brief(cluster[at].used)}T on {at} can go to {plural(count, 'node')}."
        return Frame(
            f"{caption} Pairs so far: {total:,}.", [plotted("The nodes", marks, PAIRS, focus=at)]
        )

    for at, node in tracked(cluster.items()):
        count = takers(node, room)
        total += count
        marks["o" if count else "#" if node.used else "_"].append(at)
        yield partial(frame, at, count)
    yield Frame(
        f"The nodes make {plural(total, 'viable pair')}.",
        [plotted("The nodes", marks, PAIRS)],
        total,
    )


def _moves(cluster: Cluster) -> Trace:
    moves, goal = fewest_moves(cluster), Point(max(cluster).x, 0)
    room = max(node.free for node in cluster.values())
    walls = [at for at, node in cluster.items() if node.used > room]
    empty = {at for at, node in cluster.items() if not node.used}
    moved: set[Point] = set()

    def picture() -> list[Panel]:
        marks = {
            ".": [*cluster],
            "#": walls,
            "o": [*moved],
            "H": [ORIGIN],
            "_": [*empty],
            "G": [goal],
        }
        return [plotted("The nodes", marks, MOVES, focus=goal)]

    def frame(number: int, source: Point, target: Point) -> Frame:
        what = "the goal's data" if target == goal else "data"
        return Frame(f"Move {number:,} sends {what} from {source} to {target}.", picture())

    for number, (source, target) in enumerate(moves, 1):
        goal = target if source == goal else goal
        empty = empty - {target} | {source}
        moved.add(target)
        yield partial(frame, number, source, target)
    yield Frame(
        f"The goal's data is home after {plural(len(moves), 'move')}.", picture(), len(moves)
    )
