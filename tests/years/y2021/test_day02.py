from tests.support import Trial


def total(course, wanted):
    return sum(units for command, units in course if command == wanted)


def sunk(course):
    return total(course, "down") - total(course, "up")


def aimed(course):
    dives = (sunk(course[:at]) * total([move], "forward") for at, move in enumerate(course))
    return total(course, "forward") * sum(dives)


TRIAL = Trial(lambda course: total(course, "forward") * sunk(course), aimed)
