from collections.abc import Iterator

from twostars.lib.grids import Grid
from twostars.lib.search import cheapest_first, first
from twostars.spec import Approach

State = tuple[int, int, int, int, int]  # x, y, the heading, and the blocks gone in it


def block_by_block(city: Grid, *, shortest: int, longest: int) -> int:
    rows = [list(map(int, row)) for row in city.rows()]
    factory = city.width - 1, city.height - 1

    def onward(state: State) -> Iterator[tuple[State, int]]:
        x, y, dx, dy, run = state
        moves = [(dx, dy, run + 1)] if run < longest else []
        moves += [(dy, dx, 1), (-dy, -dx, 1)] if run >= shortest else []
        for dx, dy, run in moves:
            if 0 <= x + dx < city.width and 0 <= y + dy < city.height:
                yield (x + dx, y + dy, dx, dy, run), rows[y + dy][x + dx]

    def stops(state: State) -> bool:
        return state[:2] == factory and not 0 < state[4] < shortest

    size = 4 * longest * city.width * city.height
    steps = cheapest_first([(0, 0, 1, 0, 0), (0, 0, 0, 1, 0)], onward, size)
    return first(steps, stops, "No route ends at the factory.").cost


APPROACHES = (
    Approach(
        "block-by-block",
        "Dijkstra, a block at a time",
        "O(cells × longest × log cells)",
        "A state holds the heading and the length of the run too: 6 or 20 times as many states.",
        block_by_block,
        block_by_block,
    ),
)
