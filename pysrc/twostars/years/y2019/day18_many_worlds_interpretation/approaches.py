from collections.abc import Iterable, Iterator

from twostars.errors import NoAnswer
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import Step, breadth_first, cheapest_first, first
from twostars.progress import report, share
from twostars.spec import Approach

from .routes import DOORS, KEYS
from .search import LOCKED, shortest_tour
from .solution import divided, undivided

State = tuple[tuple[Cell, ...], int]  # where the robots are, and the keys held


def all_keys(vault: Grid) -> int:
    return sum(bit for key, bit in KEYS.items() if key in vault)


def open_beside(vault: Grid, at: Cell, held: int) -> list[Cell]:
    return [near for near in vault.around(at, "#") if not DOORS.get(vault[near], 0) & ~held]


def every_step(vault: Grid) -> int:
    def onward(state: tuple[Cell, int]) -> list[tuple[Cell, int]]:
        at, held = state
        return [(near, held | KEYS.get(vault[near], 0)) for near in open_beside(vault, at, held)]

    wanted = all_keys(vault)
    steps = breadth_first([(undivided(vault).find("@"), 0)], onward)
    return first(steps, lambda state: state[1] == wanted, LOCKED).cost


def new_keys(vault: Grid, start: Cell, held: int) -> Iterable[Step[Cell]]:
    """Those that can be walked to without passing another."""

    def is_new(at: Cell) -> bool:
        return bool(KEYS.get(vault[at], 0) & ~held)

    steps = breadth_first([start], lambda at: [] if is_new(at) else open_beside(vault, at, held))
    return (step for step in steps if is_new(step.state))


def flooding(vault: Grid) -> int:
    def onward(state: State) -> Iterator[tuple[State, int]]:
        robots, held = state
        for robot, start in enumerate(robots):
            for at, steps, _ in new_keys(vault, start, held):
                yield ((*robots[:robot], at, *robots[robot + 1 :]), held | KEYS[vault[at]]), steps

    with share(0, 0):
        expected = shortest_tour(vault).states  # only for the progress bar
    wanted = all_keys(vault)
    for done, step in enumerate(cheapest_first([(tuple(vault.cells("@")), 0)], onward, expected)):
        if step.state[1] == wanted:
            return step.cost
        report(done, expected)
    raise NoAnswer(LOCKED)


APPROACHES = (
    Approach(
        "every-step",
        "Search step by step",
        "O(cells × sets of keys)",
        "A breadth-first search whose state is a cell and the keys held.",
        part1=every_step,
    ),
    Approach(
        "flooding",
        "Flood the maze at each key",
        "O(states × cells)",
        "Dijkstra's search from key to key, which explores the maze afresh in every state.",
        lambda vault: flooding(undivided(vault)),
        lambda vault: flooding(divided(vault)),
    ),
)
