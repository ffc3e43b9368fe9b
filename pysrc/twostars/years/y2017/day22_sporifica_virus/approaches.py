from functools import partial
from itertools import pairwise

from twostars.progress import chunks
from twostars.spec import Approach

from .meta import KEPT

TURNS = {".": -1j, "W": 1, "#": 1j, "F": -1}


def by_dict(rows: list[str], *, bursts: int, cycle: str) -> int:
    nodes = {complex(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    following = dict(pairwise(cycle))
    at, heading, caused = complex(len(rows[0]) // 2, len(rows) // 2), -1j, 0
    for low, high in chunks(bursts):
        for _ in range(low, high):
            state = nodes.get(at, ".")
            nodes[at] = following[state]
            caused += following[state] == "#"
            heading *= TURNS[state]
            at += heading
        if len(nodes) > KEPT.most:
            raise KEPT.error()
    return caused


APPROACHES = (
    Approach(
        "dict",
        "A dictionary of nodes",
        "O(bursts)",
        "Keeps each node's state under a complex number, and turns by multiplying.",
        partial(by_dict, cycle=".#."),
        partial(by_dict, cycle=".W#F."),
    ),
)
