from twostars.spec import mistake

from .approaches import next_acre, one_minute, value
from .solution import Area, changes, search


@mistake(part=1)
def changed_in_place(area: Area, *, minutes: int) -> int:
    """You get this if acres change one by one, so that later ones see the next minute."""
    area = list(area)
    for _ in range(minutes):
        for y in range(len(area)):
            for x in range(len(area[0])):
                area[y] = area[y][:x] + next_acre(area, x, y) + area[y][x + 1 :]
    return value(area)


@mistake(part=1)
def index_wraps_round(area: Area, *, minutes: int) -> int:
    """You get this if row −1 and column −1 are read from the far side of the area."""
    for _ in range(minutes):
        wrapped = [row[-1] + row for row in [area[-1], *area]]
        area = [row[1:] for row in one_minute(wrapped)[1:]]
    return value(area)


@mistake(part=2)
def value_repeats(area: Area, *, minutes: int) -> int:
    """You get this if the first resource value that comes again is taken to start the cycle."""
    values, cycle = search(area, (land.value() for land in changes(area)), minutes)
    return values[cycle.fold(minutes)[1] if cycle else minutes]
