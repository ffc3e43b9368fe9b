from collections import Counter
from collections.abc import Iterator

from twostars.progress import report
from twostars.spec import Approach

from .solution import Bugs, spread

Bug = tuple[int, int, int]  # its level, and x and y from the middle


def neighbours(bug: Bug) -> Iterator[Bug]:
    level, x, y = bug
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        if (x + dx, y + dy) == (0, 0):
            yield from ((level + 1, -2 * dx + n * dy, -2 * dy + n * dx) for n in range(-2, 3))
        elif max(abs(x + dx), abs(y + dy)) > 2:
            yield level - 1, dx, dy
        else:
            yield level, x + dx, y + dy


def every_bug(bugs: Bugs, *, minutes: int) -> int:
    spread(bugs, minutes)  # refuses a bug in the middle
    alive = {(0, tile % 5 - 2, tile // 5 - 2) for tile, bug in enumerate(bugs) if bug}
    for minute in range(1, minutes + 1):
        counts = Counter(near for bug in alive for near in neighbours(bug))
        alive = {
            at for at, count in counts.items() if count == 1 or (count == 2 and at not in alive)
        }
        report(minute**2, minutes**2)
    return len(alive)


APPROACHES = (
    Approach(
        "every-bug",
        "A set of bugs",
        "O(minutes²)",
        "Keeps each bug with its level, and counts the neighbours of all of them every minute.",
        part2=every_bug,
    ),
)
