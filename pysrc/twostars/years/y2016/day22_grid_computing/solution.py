"""Grid Computing: real clusters are sliding puzzles with one hole, which is checked first."""

from bisect import bisect_left
from itertools import pairwise

from twostars.errors import NoAnswer
from twostars.lib.points import ORIGIN, SOUTH, WEST, Point
from twostars.lib.search import breadth_first, first
from twostars.text import Text

from .nodes import Cluster, Node, read
from .searches import STUCK, Move, any_moves, sliding_moves


def parse(text: Text) -> Cluster:
    return read(text)


def part1(cluster: Cluster) -> int:
    room = sorted(node.free for node in cluster.values())
    return sum(takers(node, room) for node in cluster.values())


def part2(cluster: Cluster) -> int:
    return len(fewest_moves(cluster))


def takers(node: Node, room: list[int]) -> int:
    """How many other nodes have room for this one's data."""
    return len(room) - bisect_left(room, node.used) - (node.used <= node.free) if node.used else 0


def fewest_moves(cluster: Cluster) -> list[Move]:
    goal = Point(max(cluster).x, 0)
    if not cluster[goal].used:
        raise NoAnswer("The node at the top right holds no data to fetch.")
    if not (board := sliding_board(cluster)):
        return any_moves(cluster, goal)
    hole, floor = board
    if goal.x and all((x, y) in floor for x in range(goal.x + 1) for y in (0, 1)):
        return along_the_top(floor, hole, goal)
    return sliding_moves(floor, hole, goal)


def sliding_board(cluster: Cluster) -> tuple[Point, set[Point]] | None:
    """The empty node and those it can go to, if the only moves ever are slides into it."""
    holes = [at for at, node in cluster.items() if not node.used]
    if len(holes) != 1:
        return None
    floor = {at for at, node in cluster.items() if node.used <= cluster[holes[0]].size}
    sizes = [cluster[at].size for at in floor]
    tiles = sorted(cluster[at].used for at in floor)[1:]
    walls = [node for at, node in cluster.items() if at not in floor]
    slides = (
        len(tiles) > 1
        and tiles[-1] <= min(sizes)  # each tile fits on every node of the floor
        and tiles[0] + tiles[1] > max(sizes)  # but no two together
        and min((wall.used for wall in walls), default=max(sizes) + 1) > max(sizes)
        and all(wall.free < tiles[0] for wall in walls)
    )
    return (holes[0], floor) if slides else None


def along_the_top(floor: set[Point], hole: Point, goal: Point) -> list[Move]:
    """The hole goes to the left of the goal, and then round it once for each further step."""
    steps = breadth_first([hole], lambda at: [p for p in at.around() if p in floor and p != goal])
    route = [*first(steps, lambda at: at == goal + WEST, STUCK).route(), goal]
    while (goal := goal + WEST) != ORIGIN:
        below = goal + SOUTH
        route += below - WEST, below, below + WEST, goal + WEST, goal
    return [(source, target) for target, source in pairwise(route)]
