"""The carrier burst by burst, and then the infection as it spreads."""

from twostars.frames import Frame, Legend, Panel, Trace, grid
from twostars.kernel import Memory
from twostars.lib.points import COMPASS, SIDES, corners
from twostars.progress import report
from twostars.words import plural

from .cluster import SIDE, Cluster

SINGLY, LEAPS, CLOSE, WHOLE = 30, 40, 13, 128
TWO_STATES: Legend = {".": ("clean", "empty"), "#": ("infected", "green")}
FOUR_STATES: Legend = {**TWO_STATES, "W": ("weakened", "blue"), "F": ("flagged", "violet")}
MARKS = bytes.maketrans(bytes(range(4)), b".W#F")
Tiles = dict[tuple[int, int], bytes]


def trace(rows: list[str], part: int, *, bursts: int) -> Trace:
    legend = TWO_STATES if part == 1 else FOUR_STATES
    stops = {
        *range(min(bursts, SINGLY) + 1),
        *(bursts * n**2 // LEAPS**2 for n in range(LEAPS + 1)),
    }
    with Memory() as memory:
        cluster, done = Cluster(memory, rows, bursts, evolved=part == 2), 0
        for stop in sorted(stops):
            cluster.run(stop - done)
            done, tiles = stop, cluster.snapshot()
            report(done, bursts)
            panels = [_close(tiles, cluster.x, cluster.y, legend)]
            if stop > SINGLY:
                panels.insert(0, _whole(tiles, legend))
            caused, facing = plural(cluster.infections, "infection"), SIDES[cluster.heading]
            caption = (
                f"After {plural(stop, 'burst')} and {caused}, the carrier faces {COMPASS[facing]}."
            )
            yield Frame(caption, panels)
        yield Frame(f"The carrier has caused {caused}.", panels, cluster.infections)


def _row(tiles: Tiles, xs: range, y: int) -> str:
    clean, (row, v) = bytes(SIDE * SIDE), divmod(y, SIDE)
    crossed = (tiles.get((u, row), clean) for u in range(xs[0] // SIDE, xs[-1] // SIDE + 1))
    states = b"".join(tile[v * SIDE : (v + 1) * SIDE] for tile in crossed)
    return states[xs[0] % SIDE :: xs.step][: len(xs)].translate(MARKS).decode()


def _close(tiles: Tiles, x: int, y: int, legend: Legend) -> Panel:
    xs, ys = range(x - CLOSE, x + CLOSE + 1), range(y - CLOSE, y + CLOSE + 1)
    return grid("Round the carrier", (_row(tiles, xs, v) for v in ys), legend, lit=[(CLOSE, CLOSE)])


def _whole(tiles: Tiles, legend: Legend) -> Panel:
    low, high = corners(tiles)
    every = -(-(max(high - low) + 1) * SIDE // WHOLE)
    xs, ys = (range(a * SIDE, (b + 1) * SIDE, every) for a, b in zip(low, high))
    title = "The cluster" + f", one node in {every} each way" * (every > 1)
    return grid(title, (_row(tiles, xs, y) for y in ys), legend)
