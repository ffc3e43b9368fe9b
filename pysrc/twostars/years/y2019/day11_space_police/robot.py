from twostars.kernel import I64, kernel
from twostars.kernel.table import Table, get, put

from ..intcode.core import STEPS, Fault, Full, begin, hear, note, tell
from .meta import PANELS

HEADINGS = (0, -1), (1, 0), (0, 1), (-1, 0)
ROW, MOST = 2**30, PANELS.most


@kernel
def paint(
    ram: I64, robot: int, hull: Table, first: int, x: int, y: int, heading: int
) -> tuple[bool, int, int, int]:
    """Notes the strokes. The panel at the start has the colour `first`."""
    until = begin(ram)
    while ram[STEPS] < until:
        panel = y * ROW + x
        if not tell(ram, robot, get(hull, panel, 0 if panel else first)):
            return True, x, y, heading
        colour = hear(ram, robot)
        turn = hear(ram, robot)
        if colour not in (0, 1) or turn not in (0, 1):
            raise Fault("comes after a colour or a turn that is neither 0 nor 1")
        if hull.size[0] == MOST:
            raise Full("")
        put(hull, panel, colour)
        heading = (heading + 2 * turn - 1) % 4
        for value in (x, y, colour, heading):
            note(ram, value)
        dx, dy = HEADINGS[heading]
        x, y = x + dx, y + dy
    return False, x, y, heading
