"""The shortest way, replayed with the items' names."""

from twostars.frames import Frame, Item, Key, Panel, Trace, table
from twostars.words import listed, plural

from .approaches import State, moves
from .search import TOP, Pair, layout, shortest_route
from .solution import Building

KEY: Key = {"blue": "G: generator, M: microchip", "hot": "just moved"}


def trace(building: Building, part: int, *, extra: int = 0) -> Trace:
    added = ["elerium", "dilithium", *(f"extra {number}" for number in range(3, extra + 1))]
    names, pairs = [*building, *added[:extra]], (*building.values(), *[Pair(0, 0)] * extra)
    route, state = shortest_route(pairs), (0, pairs)
    yield Frame("The lift starts on the first floor.", _floors(names, state, state))
    for number, key in enumerate(route[1:], 1):
        before, state = state, next(move for move in moves(state) if layout(*move) == key)
        load = [
            f"the {name} {kind}"
            for name, old, new in zip(names, before[1], state[1])
            for kind, a, b in zip(("generator", "microchip"), old, new)
            if a != b
        ]
        caption = f"Ride {number}: {'up' if state[0] > before[0] else 'down'} with {listed(load)}."
        yield Frame(caption, _floors(names, state, before))
    steps = len(route) - 1
    caption = f"Everything is at the top after {plural(steps, 'step')}."
    yield Frame(caption, _floors(names, state, state), steps)


def _floors(names: list[str], state: State, before: State) -> list[Panel]:
    def cell(floor: int, pair: Pair, old: Pair) -> Item:
        marks = " ".join(mark for mark, where in zip("GM", pair) if where == floor)
        return (marks, "hot" if floor == state[0] and pair != old else "blue") if marks else ""

    rows: list[list[Item]] = [
        [floor + 1, *(cell(floor, *both) for both in zip(state[1], before[1]))]
        for floor in range(TOP, -1, -1)
    ]
    columns = ["Floor", *(name[:3].title() if name.isalpha() else name for name in names)]
    return [table("The building", columns, rows, current=TOP - state[0], key=KEY)]
