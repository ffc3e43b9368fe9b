from twostars.lib.points import Point
from twostars.spec import mistake

from .nodes import Cluster
from .solution import part1, part2


@mistake(part=1)
def empty_node_as_giver(cluster: Cluster) -> int:
    """You get this if an empty node may be the first of a pair. It has nothing to give."""
    return part1(cluster) + sum(not node.used for node in cluster.values()) * (len(cluster) - 1)


@mistake(part=2)
def through_the_wall(cluster: Cluster) -> int:
    """You get this if the empty node takes the straight way. Some nodes hold too much to move."""
    right = max(cluster).x
    hole = min(cluster, key=lambda at: cluster[at].used)
    return hole.distance(Point(right, 0)) + 5 * (right - 1)


@mistake(part=2)
def one_round_too_many(cluster: Cluster) -> int:
    """You get this if every step of the goal costs a full round. The first one is cheaper."""
    return part2(cluster) + 4
