"""Race Condition: a race with a cheat is the time to its start, its length, and the time left."""

from twostars.kernel import Memory
from twostars.lib.grids import Grid
from twostars.progress import chunks
from twostars.text import Text

from .meta import CELLS
from .timing import cheats, timed


def parse(text: Text) -> Grid:
    track = text.grid("#.", once="SE")
    CELLS.check(track.width * track.height)
    return track


def part1(track: Grid, *, saving: int, cheat: int) -> int:
    with Memory() as memory:
        times = timed(memory, track)
        return sum(cheats(times, low, high, saving, cheat) for low, high in chunks(len(track)))


part2 = part1
