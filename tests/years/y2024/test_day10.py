from tests.support import Trial


def ends(land):
    """The two ends of every trail."""
    at = {complex(x, y): c for y, row in enumerate(land.rows()) for x, c in enumerate(row)}
    trails = [(place, place) for place in at if at[place] == "0"]
    for height in "123456789":
        longer = ((head, end + step) for head, end in trails for step in (1, -1, 1j, -1j))
        trails = [(head, end) for head, end in longer if at.get(end) == height]
    return trails


TRIAL = Trial(part1=lambda land: len(set(ends(land))), part2=lambda land: len(ends(land)))
