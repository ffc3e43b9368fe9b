from twostars.errors import NoAnswer
from twostars.kernel import I64, kernel

from ..intcode.core import STEPS, Fault, begin, hear, note, restore, tell

FLATTEST = 10  # columns a row: where the beam has not begun by then, the row is empty


@kernel
def pulled(ram: I64, original: int, drone: int, x: int, y: int) -> int:
    restore(ram, drone, original)
    tell(ram, drone, x)
    tell(ram, drone, y)
    reply = hear(ram, drone)
    if reply not in (0, 1):
        raise Fault("comes after a reply that is neither 0 nor 1")
    return reply


@kernel
def scan(ram: I64, original: int, drone: int, area: int, point: int) -> tuple[bool, int]:
    until = begin(ram)
    while point < area * area and ram[STEPS] < until:
        note(ram, pulled(ram, original, drone, point % area, point // area))
        point += 1
    return point == area * area, point


@kernel
def follow(
    ram: I64, original: int, drone: int, reach: int, edge: int, x: int, top: int
) -> tuple[bool, int, int, int]:
    """Notes each square's x and top. `edge` is where the last row with any beam began."""
    until = begin(ram)
    while ram[STEPS] < until:
        bottom = top + reach
        if pulled(ram, original, drone, x, bottom):
            note(ram, x)
            note(ram, top)
            if pulled(ram, original, drone, x + reach, top):
                nearest = pulled(ram, original, drone, x, top)
                if not (nearest and pulled(ram, original, drone, x + reach, bottom)):
                    raise NoAnswer("The beam is not a wedge, which the search relies on.")
                return True, edge, x, top
            edge, top = x, top + 1
        elif x < FLATTEST * (bottom + 1):
            x += 1
        else:
            x, top = edge, top + 1
    return False, edge, x, top
