from twostars.progress import chunks
from twostars.spec import Approach

from .meta import CODES
from .solution import Place


def code_by_code(place: Place, *, first: int, multiplier: int, modulus: int) -> int:
    most = sum(place) ** 2 // 2
    CODES.check(most)
    code, row, column = first, 1, 1
    for low, high in chunks(most):
        for _ in range(low, high):
            if (row, column) == place:
                break
            code = code * multiplier % modulus
            row, column = (row - 1, column + 1) if row > 1 else (column + 1, 1)
    return code


APPROACHES = (
    Approach(
        "code-by-code",
        "Fill the grid",
        "O(n) for the nth code",
        "Walks the diagonals, with one multiplication for each cell.",
        code_by_code,
    ),
)
