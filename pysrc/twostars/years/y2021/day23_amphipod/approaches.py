from collections.abc import Iterator

from twostars.lib.search import cheapest_first, first
from twostars.spec import Approach

from .search import ENERGY, SPOTS
from .solution import KINDS, unfold

Burrow = tuple[str, ...]  # who is in each room, from front to back, and then the hallway


def every_move(rows: list[str]) -> int:
    depth = len(rows)

    def onward(burrow: Burrow) -> Iterator[tuple[Burrow, int]]:
        hall = burrow[4]
        for room, (owner, inside) in enumerate(zip(KINDS, burrow)):
            door, mixed = 2 + 2 * room, bool(inside.strip(owner))
            for x in SPOTS:
                if hall[x] != ("." if mixed else owner):
                    continue
                if hall[min(x, door) + 1 : max(x, door)].strip("."):
                    continue
                mover = inside[0] if mixed else owner
                after = list(burrow)
                after[room] = inside[1:] if mixed else owner + inside
                after[4] = hall[:x] + (mover if mixed else ".") + hall[x + 1 :]
                steps = abs(x - door) + depth - len(inside) + mixed
                yield tuple(after), steps * ENERGY[KINDS.index(mover)]

    start: Burrow = (*map("".join, zip(*rows)), "." * 11)
    goal = (*(kind * depth for kind in KINDS), "." * 11)
    steps = cheapest_first([start], onward, 90_000)
    return first(steps, goal.__eq__, "The amphipods block each other for good.").cost


APPROACHES = (
    Approach(
        "dijkstra",
        "Dijkstra over every move",
        "O(states × log states)",
        "Settles every burrow that costs less than the sorted one, which is nearly all of them.",
        every_move,
        lambda rows, *, unfolded: every_move(unfold(rows, unfolded)),
    ),
)
