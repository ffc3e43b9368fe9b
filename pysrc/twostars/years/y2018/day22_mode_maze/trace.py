"""The cave surveyed row by row; then the search's advance, and a walk along the best route."""

from functools import partial
from itertools import groupby, pairwise

from twostars.frames import Dots, Frame, Legend, Line, Panel, Tone, Trace, grid, path, window
from twostars.progress import report, tracked
from twostars.words import plural

from .exploring import Cave, Scan, State, explore

ACROSS, DOWN = 48, 30  # regions in view
SEARCH_FRAMES = 30

_TERRAIN: Legend = {".": ("rocky", "empty"), "=": ("wet", "dim"), "|": ("narrow", "plain")}
_TOOLS: list[tuple[str, Tone]] = [
    ("neither tool", "violet"),
    ("the torch", "gold"),
    ("the climbing gear", "green"),
]


def trace(scan: Scan, part: int, *, switch_minutes: int = 0) -> Trace:
    return _surveying(Cave(scan)) if part == 1 else _rescuing(Cave(scan), switch_minutes)


def _surveying(cave: Cave) -> Trace:
    _, to_x, to_y = cave.scan
    total = 0
    legend = {m: (f"{name}: risk {'.=|'.index(m)}", tone) for m, (name, tone) in _TERRAIN.items()}

    def surveyed(y: int, caption: str, answer: int | None = None) -> Frame:
        across, down = range(min(ACROSS, to_x + 1)), window(to_y + 1, y, DOWN)
        rows = ["".join(".=|"[cave.terrain(x, v)] if v <= y else " " for x in across) for v in down]
        lit = [(x, y - down.start) for x in across]
        panel = grid(f"Rows {down[0]:,} to {down[-1]:,}", rows, legend, lit=lit)
        return Frame(caption, [panel], answer)

    for y in tracked(range(to_y + 1)):
        risk = sum(cave.terrain(x, y) for x in range(to_x + 1))
        total += risk
        yield partial(surveyed, y, f"Row {y:,} has a risk of {risk:,}, which makes {total:,}.")
    yield surveyed(to_y, f"From the mouth to the target, the risk is {total:,}.", total)


def _rescuing(cave: Cave, switch: int) -> Trace:
    reach: dict[int, int] = {}  # how far right the search has been in each row
    due = direct = cave.scan.x + cave.scan.y
    for settled, step in enumerate(explore(cave, switch, guided=True), 1):
        x, y, _ = step.state
        reach[y] = max(reach.get(y, 0), x)
        if (to_go := cave.scan.to_go(step.state)) <= due:
            due = to_go - 1 - direct // SEARCH_FRAMES
            caption = (
                f"The search has settled {plural(settled, 'state')}. Its best lead is "
                f"{plural(to_go, 'region')} from the target after {plural(step.cost, 'minute')}."
            )
            yield Frame(caption, _panels(cave, step.route(), reach))
            report((direct - to_go) ** 2, direct**2 + 1)
    route, changes = step.route(), 0

    def walked(steps: int, caption: str) -> Frame:
        return Frame(caption, _panels(cave, route[: steps + 1], reach))

    for steps, ((_, _, held), (x, y, tool)) in enumerate(pairwise(route), 1):
        changes += tool != held
        did = f"{'moved on, with' if tool == held else 'changed to'} {_TOOLS[tool][0]}"
        where = f"({x}, {y}), which is {_TERRAIN['.=|'[cave.terrain(x, y)]][0]}"
        minute = steps + changes * (switch - 1)
        yield partial(walked, steps, f"Minute {minute:,}: {did}, at {where}.")
    caption = (
        f"The quickest way takes {plural(step.cost, 'minute')}: "
        f"{plural(len(route) - 1 - changes, 'move')} and {plural(changes, 'change')} of tool."
    )
    yield Frame(caption, _panels(cave, route, reach), step.cost)


def _panels(cave: Cave, route: list[State], reach: dict[int, int]) -> list[Panel]:
    if max(cave.scan.x, cave.scan.y) < DOWN:
        return [_near(cave, route)]
    return [_near(cave, route), _whole(cave.scan, route, reach)]


def _near(cave: Cave, route: list[State]) -> Panel:
    """The cave round the end of the route."""
    (_, to_x, to_y), (x, y, _) = cave.scan, route[-1]
    across = window(max(x, to_x) + min(ACROSS, 6 + to_y), x, ACROSS)
    down = window(max(y, to_y) + 6, y, DOWN)
    marks = {(to_x, to_y): "T"} | {(u, v): str(tool) for u, v, tool in route}
    rows = ["".join(marks.get((u, v)) or ".=|"[cave.terrain(u, v)] for u in across) for v in down]
    legend = dict(_TERRAIN) | {
        str(n): (f"with {name}", tone) for n, (name, tone) in enumerate(_TOOLS)
    }
    legend["T"] = ("the target", "hot")
    title = f"Rows {down[0]:,} to {down[-1]:,}"
    return grid(title, rows, legend, lit=[(x - across.start, y - down.start)])


def _whole(scan: Scan, route: list[State], reach: dict[int, int]) -> Panel:
    """All of the search, turned on its side if the target lies further down than across."""
    turned = scan.y > scan.x

    def place(x: int, y: int) -> tuple[int, int]:
        return (y, x) if turned else (x, y)

    rows = range(0, len(reach), 1 + len(reach) // 150)
    edge = [(0, 0), *(place(reach[y], y) for y in rows), place(0, len(reach) - 1)]
    lines = [Line(edge, "dim", "the edge of the search")]
    stride, named = 1 + len(route) // 1_000, set()
    for tool, stretch in groupby(route, key=lambda state: state[2]):
        points, (name, tone) = [place(x, y) for x, y, _ in stretch], _TOOLS[tool]
        label = f"with {name}" * (tool not in named)
        lines.append(Line([*points[::stride], points[-1]], tone, label))
        named.add(tool)
    dots = [
        Dots([place(scan.x, scan.y)], "hot", "the target"),
        Dots([place(*route[-1][:2])], _TOOLS[route[-1][2]][1]),
    ]
    far = place(
        max(scan.x + (scan.x + scan.y) // 6, *reach.values()) + 1, max(scan.y, len(reach)) + 1
    )
    title = "The whole cave, on its side" if turned else "The whole cave"
    return path(title, lines, dots, bounds=(0, 0, *far))
