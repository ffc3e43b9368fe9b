from tests.support import Trial

CLOCKWISE = "NESW"


def turned(point, action, degrees):
    return CLOCKWISE[(CLOCKWISE.index(point) + degrees // (90 if action == "R" else -90)) % 4]


def distance(sailed):
    return abs(sailed["N"] - sailed["S"]) + abs(sailed["E"] - sailed["W"])


def by_heading(instructions):
    sailed, heading = dict.fromkeys(CLOCKWISE, 0), "E"
    for action, value in instructions:
        if action in "LR":
            heading = turned(heading, action, value)
        else:
            sailed[heading if action == "F" else action] += value
    return distance(sailed)


def by_waypoint(instructions, *, waypoint_east, waypoint_north):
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


TRIAL = Trial(by_heading, by_waypoint)
