"""Three places to keep the turn at which each number was last said."""

from twostars.kernel import U32, Memory, kernel
from twostars.limits import Limit
from twostars.progress import chunks
from twostars.spec import Approach

from .recital import begin

IN_DICT = Limit(40_000_000, "This approach plays at most {} turns.")  # one in eight adds a key


def with_dict(starters: list[int], *, turns: int) -> int:
    IN_DICT.check(turns)
    last: dict[int, int] = {}
    number = starters[0]
    for low, high in chunks(turns, 1):
        for turn in range(low, high):
            gap, last[number] = turn - last.get(number, turn), turn
            number = starters[turn] if turn < len(starters) else gap
    return number


def with_table(starters: list[int], *, turns: int) -> int:
    if turns <= len(starters):
        return starters[turns - 1]
    with Memory() as memory:
        last, _, number = begin(memory, starters, turns)
        for low, high in chunks(turns, len(starters) + 1):
            number = recite(last, number, low, high)
        return number


@kernel
def recite(last: U32, number: int, low: int, high: int) -> int:
    for turn in range(low, high):
        before, last[number] = last[number], turn
        number = turn - before if before else 0
    return number


APPROACHES = (
    Approach(
        "dict",
        "Dict",
        "O(turns)",
        "A dict maps each number to the turn at which it was last said.",
        with_dict,
        with_dict,
    ),
    Approach(
        "flat-table",
        "Flat table",
        "O(turns)",
        "No gap is longer than the game, so a number can be its own index in an array.",
        with_table,
        with_table,
        kernel=True,
    ),
)
