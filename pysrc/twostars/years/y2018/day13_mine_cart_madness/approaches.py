from itertools import count

from twostars.errors import NoAnswer
from twostars.limits import Limit
from twostars.progress import report
from twostars.spec import Approach

from .routes import never_crash
from .solution import check_count, rows_above
from .tracks import Mine

Carts = dict[tuple[int, int], tuple[int, int, int]]  # (y, x) to (dx, dy, crossings passed)
ARROWS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}
MOVES = Limit(20_000_000, "This approach makes at most {} moves.")


def drive(mine: Mine, part: int, blank_rows: int | None) -> str:
    top = rows_above(mine, blank_rows)
    track = {(y, x): piece for y, row in enumerate(mine.rows) for x, piece in enumerate(row)}
    carts: Carts = {at: (*ARROWS[piece], 0) for at, piece in track.items() if piece in ARROWS}
    check_count(total := len(carts), part)
    saved, moves, ticks = dict(carts), 0, count(1)
    while (moves := moves + len(carts)) <= MOVES.most:
        tick, crashed = next(ticks), set()
        for y, x in sorted(carts):
            if (y, x) in crashed:
                continue
            dx, dy, crossings = carts.pop((y, x))
            ahead = y + dy, x + dx
            if ahead in carts:
                if part == 1:
                    return f"{x + dx},{y + dy + top}"
                del carts[ahead]
                crashed.add(ahead)
            elif steered := _steer(track.get(ahead, " "), dx, dy, crossings):
                carts[ahead] = steered
            else:
                raise NoAnswer(f"In tick {tick:,}, the cart at {x},{y} runs off the track.")
        if len(carts) == 1:
            [(y, x)] = carts
            return f"{x},{y + top}"
        if carts == saved:
            raise never_crash(len(carts), part)
        if tick & (tick - 1) == 0:  # Brent's method: compare with ever older states
            saved = dict(carts)
        if tick % 64 == 0:
            crashes = (total - len(carts)) // 2
            report(crashes * MOVES.most + moves, (total // 2 if part == 2 else 1) * MOVES.most)
    raise MOVES.error()


def _steer(piece: str, dx: int, dy: int, crossings: int) -> tuple[int, int, int] | None:
    if piece == "+":
        dx, dy = [(dy, -dx), (dx, dy), (-dy, dx)][crossings]
        return dx, dy, (crossings + 1) % 3
    if piece == "/":
        return -dy, -dx, crossings
    if piece == "\\":
        return dy, dx, crossings
    return (dx, dy, crossings) if piece in ("-<>" if dx else "|^v") else None


APPROACHES = (
    Approach(
        "sorted-dict",
        "Carts in a dict",
        "O(ticks × carts log carts)",
        "Keeps the carts by their coordinates, and sorts them afresh for each tick.",
        lambda mine, blank_rows: drive(mine, 1, blank_rows),
        lambda mine, blank_rows: drive(mine, 2, blank_rows),
    ),
)
