"""Does, while the worker is idle, what any first solve would wait for. It imports no solution.

The browser compiles each function of the interpreter at its first call, so a path through Python
is slow once, whichever puzzle takes it.
"""

from importlib import import_module

from twostars.bridge import Emit, Json
from twostars.kernel import U32, Memory, kernel
from twostars.progress import chunks
from twostars.services import likeness
from twostars.text import Paste


def serve(request: Json, emit: Emit) -> None:
    import_module("twostars.bridge.solve")
    likeness.sized_alike(Paste("0"))
    numbers = Paste("3\n1\n2\n").text("lower").distinct_integers()
    with Memory() as memory:
        table = memory.array(U32, sorted(numbers), 8)
        for low, high in chunks(len(table[:])):
            rehearse(table, low, high)


@kernel
def rehearse(table: U32, low: int, high: int) -> tuple[int, int]:
    """Uses most of what kernels can."""
    total = 0
    for index in range(low, high):
        while table[index] and total < 9:
            table[index] -= 1
            total += 1 if index % 2 else max(2, index << 1) * 3 // 2
    return total, len(table)
