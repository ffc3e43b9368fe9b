"""Following the instructions is already the best way. The oracle keeps a tally for each point."""

from twostars.spec import Approach

from .solution import Instruction

CLOCKWISE = "NESW"


def turned(point: str, action: str, degrees: int) -> str:
    return CLOCKWISE[(CLOCKWISE.index(point) + degrees // (90 if action == "R" else -90)) % 4]


def distance(sailed: dict[str, int]) -> int:
    return abs(sailed["N"] - sailed["S"]) + abs(sailed["E"] - sailed["W"])


def by_heading(instructions: list[Instruction]) -> int:
    sailed, heading = dict.fromkeys(CLOCKWISE, 0), "E"
    for action, value in instructions:
        if action in "LR":
            heading = turned(heading, action, value)
        else:
            sailed[heading if action == "F" else action] += value
    return distance(sailed)


def by_waypoint(instructions: list[Instruction], *, waypoint_east: int, waypoint_north: int) -> int:
    sailed = dict.fromkeys(CLOCKWISE, 0)
    waypoint = sailed | {"E": waypoint_east, "N": waypoint_north}
    for action, value in instructions:
        if action in "LR":
            waypoint = {turned(point, action, value): far for point, far in waypoint.items()}
        elif action == "F":
            sailed = {point: far + value * waypoint[point] for point, far in sailed.items()}
        else:
            waypoint[action] += value
    return distance(sailed)


ORACLE = Approach(
    "compass",
    "Compass points",
    "O(instructions)",
    "Adds up the distance sailed towards each point of the compass.",
    by_heading,
    by_waypoint,
)

APPROACHES = ()
