from twostars.kernel import I64, kernel
from twostars.kernel.table import Table, get, put

from ..intcode.core import STEPS, Fault, Full, begin, hear, note, tell
from .meta import SQUARES

WALL, OPEN, OXYGEN = range(3)
MOVES = (0, -1), (0, 1), (-1, 0), (1, 0)  # commands 1 to 4; `move ^ 1` undoes a move
ROW, MOST, UNKNOWN = 2**30, SQUARES.most, -1


@kernel
def order(ram: I64, droid: int, move: int) -> int:
    tell(ram, droid, move + 1)
    found = hear(ram, droid)
    if not WALL <= found <= OXYGEN:
        raise Fault("comes after a reply that is not 0, 1 or 2")
    return found


@kernel
def explore(ram: I64, droid: int, known: Table, x: int, y: int) -> tuple[bool, int, int]:
    """Depth first. Notes each x, y and what is there; `known` holds the move that found it."""
    until = begin(ram)
    put(known, 0, 0)
    while ram[STEPS] < until:
        move = 0
        for dx, dy in MOVES:
            if get(known, (y + dy) * ROW + x + dx, UNKNOWN) == UNKNOWN:
                break
            move += 1
        if move < len(MOVES):
            u, v = x + MOVES[move][0], y + MOVES[move][1]
            if known.size[0] == MOST:
                raise Full("")
            put(known, v * ROW + u, move)
            found = order(ram, droid, move)
            for value in (u, v, found):
                note(ram, value)
            if found != WALL:
                x, y = u, v
        elif x == 0 and y == 0:
            return True, x, y
        else:
            back = get(known, y * ROW + x, UNKNOWN) ^ 1
            if order(ram, droid, back) == WALL:
                raise Fault("comes after a wall was reported where the droid has walked")
            x, y = x + MOVES[back][0], y + MOVES[back][1]
    return False, x, y
