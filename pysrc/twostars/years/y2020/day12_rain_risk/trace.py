"""The ship's track on a chart, beside a close view of its heading or its waypoint."""

from functools import cache, partial

from twostars.errors import TooLarge
from twostars.frames import Bounds, Dots, Frame, Line, Panel, Trace, path
from twostars.words import plural

from .solution import Instruction, State, voyage

MOST_POINTS = 1_500  # of a track; a longer one is thinned
FARTHEST = 10**100  # a picture's coordinates are floating-point numbers
POINTS = {"N": "north", "E": "east", "S": "south", "W": "west", "L": "left", "R": "right"}


def trace(
    instructions: list[Instruction], part: int, *, waypoint_east: int = 1, waypoint_north: int = 0
) -> Trace:
    states = list(voyage(instructions, waypoint_east, waypoint_north, by_waypoint=part == 2))
    if any(abs(value) > FARTHEST for state in states for value in state):
        raise TooLarge("The voyage is too long to draw: a coordinate has over 100 digits.")
    view = cache(partial(_view, states))

    def picture(done: int, measured: bool = False) -> list[Panel]:
        # The view holds still until the number of instructions done has doubled.
        return _picture(states, part, *view(max(16, 1 << done.bit_length())), done, measured)

    def frame(done: int) -> Frame:
        return Frame(_caption(instructions[done - 1], states[done], part), picture(done))

    pointing = "faces east" if part == 1 else f"has its waypoint {_place(*states[0][2:])}"
    yield Frame(f"{plural(len(instructions), 'instruction')}. The ship {pointing}.", picture(0))
    yield from (partial(frame, done) for done in range(1, len(states)))
    x, y, *_ = states[-1]
    answer = abs(x) + abs(y)
    caption = f"The ship ends {_place(x, y)}: {abs(x):,} + {abs(y):,} = {answer:,} from its start."
    yield Frame(caption, picture(len(instructions), measured=True), answer)


def _view(states: list[State], count: int) -> tuple[Bounds, int]:
    """The chart that holds the first states, and how far the waypoint gets from the ship."""
    xs, ys, dxs, dys = zip(*states[:count])
    return (min(xs), -max(ys), max(xs), -min(ys)), max(1, *map(abs, dxs + dys))


def _place(east: int, north: int) -> str:
    return (
        f"{abs(east):,} {'west' if east < 0 else 'east'} and "
        f"{abs(north):,} {'south' if north < 0 else 'north'}"
    )


def _heading(dx: int, dy: int) -> str:
    return {(1, 0): "east", (0, 1): "north", (-1, 0): "west", (0, -1): "south"}[dx, dy]


def _caption(instruction: Instruction, state: State, part: int) -> str:
    (action, value), (x, y, dx, dy) = instruction, state
    if part == 2 and action == "F":
        did = f"the ship sailed to the waypoint {plural(value, 'time')}, and is {_place(x, y)}"
    elif part == 2:
        how = f"swung {value}°" if action in "LR" else f"moved {value:,}"
        did = f"the waypoint {how} {POINTS[action]}, to {_place(dx, dy)} of the ship"
    elif action in "LR":
        did = f"the ship turned {value}° {POINTS[action]}, and faces {_heading(dx, dy)}"
    else:
        way = _heading(dx, dy) if action == "F" else POINTS[action]
        did = f"the ship {'sailed' if action == 'F' else 'slid'} {value:,} {way}, to {_place(x, y)}"
    return f"{action}{value}: {did}."


def _picture(
    states: list[State], part: int, chart: Bounds, reach: int, done: int, measured: bool
) -> list[Panel]:
    x, y, dx, dy = states[done]
    last_x, last_y, last_dx, last_dy = states[max(0, done - 1)]
    passed = [(x, -y) for x, y, _, _ in states[: done : 1 + len(states) // MOST_POINTS]]
    track = [point for point, following in zip(passed, [*passed[1:], None]) if point != following]
    ship = (x, -y)
    lines = [Line([*track, ship], "blue", "track")]
    if measured:
        lines.append(Line([(0, 0), (x, 0), ship], "gold", "distance from the start"))
    elif (last_x, last_y) != (x, y):
        lines.append(Line([(last_x, -last_y), ship], "hot", "this move"))
    name = "heading" if part == 1 else "waypoint"
    rose = [(0, -reach), (reach, 0), (0, reach), (-reach, 0)]
    arms = [Line(rose[::2], "dim"), Line(rose[1::2], "dim")]
    if (last_dx, last_dy) != (dx, dy) and not measured:
        arms.append(Line([(0, 0), (last_dx, -last_dy)], "plain", f"{name} before"))
    arms.append(Line([(0, 0), (dx, -dy)], "violet"))
    return [
        path(
            "The voyage",
            lines,
            [Dots([(0, 0)], "green", "start"), Dots([ship], "gold", "ship")],
            bounds=chart,
        ),
        path(
            f"The {name}, seen from the ship",
            arms,
            [
                Dots(rose, "dim", names=list("NESW")),
                Dots([(0, 0)], "gold", "ship"),
                Dots([(dx, -dy)], "violet", name),
            ],
            bounds=(-reach, -reach, reach, reach),
        ),
    ]
