"""The ship's track on a chart, beside a close view of its heading or its waypoint."""

from functools import cache
from itertools import groupby

from twostars.frames import Bounds, Dots, Line, Panel, Trace, path
from twostars.frames.stories import evolution
from twostars.lib.points import COMPASS, EAST, HEADINGS, ORIGIN, SIDES, Point, corners
from twostars.limits import Limit
from twostars.words import plural

from .solution import Instruction, State, voyage

MOST_POINTS = 1_500  # of a track; a longer one is thinned
DIGITS = Limit(101, "A coordinate that is drawn has at most {} digits.")
TURNS = {"L": "left", "R": "right"}


def trace(instructions: list[Instruction], part: int, **start: int) -> Trace:
    first = Point(start["waypoint_east"], -start["waypoint_north"]) if part == 2 else EAST
    states = list(voyage(instructions, first, by_waypoint=part == 2))
    ships, waypoints = zip(*states)
    DIGITS.check(len(str(max(abs(value) for point in ships + waypoints for value in point))))
    name = "heading" if part == 1 else "waypoint"

    @cache
    def view(count: int) -> tuple[Bounds, int]:
        """The chart that holds the first states, and how far the waypoint gets from the ship."""
        low, high = corners(ships[:count])
        return (*low, *high), max(
            1, *(abs(value) for point in waypoints[:count] for value in point)
        )

    def picture(done: int) -> list[Panel]:
        chart, reach = view(max(16, 1 << done.bit_length()))  # it holds still until `done` doubles
        (ship, waypoint), (was, pointed) = states[done], states[max(0, done - 1)]
        track = [point for point, _ in groupby(ships[: done : 1 + len(ships) // MOST_POINTS])]
        lines = [Line([*track, ship], "blue", "track")]
        if was != ship:
            lines.append(Line([was, ship], "hot", "this move"))
        if done == len(instructions):
            lines.append(Line([ORIGIN, (ship.x, 0), ship], "gold", "distance from the start"))
        rose = [side * reach for side in SIDES]
        arms = [Line(rose[::2], "dim"), Line(rose[1::2], "dim"), Line([ORIGIN, waypoint], "violet")]
        if pointed != waypoint:
            arms.append(Line([ORIGIN, pointed], "plain", f"{name} before"))
        ends = [Dots([ORIGIN], "green", "start"), Dots([ship], "gold", "ship")]
        tips = [Dots([ORIGIN], "gold", "ship"), Dots([waypoint], "violet", name)]
        tips.insert(0, Dots(rose, "dim", names=list("NESW")))
        return [
            path("The voyage", lines, ends, bounds=chart),
            path(
                f"The {name}, seen from the ship", arms, tips, bounds=(-reach, -reach, reach, reach)
            ),
        ]

    def caption(done: int, _: int) -> str:
        if done:
            return _did(instructions[done - 1], states[done], part)
        return "The ship faces east." if part == 1 else f"The waypoint starts {_place(first)}."

    end = ships[-1]
    closing = f"The ship ends {_place(end)}, which is {end.distance():,} from its start."
    return evolution(range(len(states)), picture, caption, lambda _: (closing, end.distance()))


def _place(point: Point) -> str:
    x, y = point
    return (
        f"{abs(x):,} {'west' if x < 0 else 'east'} and {abs(y):,} {'south' if y > 0 else 'north'}"
    )


def _did(instruction: Instruction, state: State, part: int) -> str:
    (action, value), (ship, waypoint) = instruction, state
    if part == 2 and action == "F":
        did = f"the ship sailed to the waypoint {plural(value, 'time')}, and is {_place(ship)}"
    elif action in TURNS:
        now = f"faces {COMPASS[waypoint]}" if part == 1 else f"is {_place(waypoint)} of the ship"
        did = (
            f"the {'ship' if part == 1 else 'waypoint'} turned {value}° {TURNS[action]}, and {now}"
        )
    else:
        way = f"{value:,} {COMPASS[HEADINGS.get(action, waypoint)]}"
        did = f"the ship {'sailed' if action == 'F' else 'slid'} {way}, to {_place(ship)}"
        if part == 2:
            did = f"the waypoint moved {way}, to {_place(waypoint)} of the ship"
    return f"{action}{value}: {did}."
