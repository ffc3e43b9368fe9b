from functools import reduce
from string import ascii_lowercase

from twostars.spec import mistake

from .solution import BASED, MOVE, SCRAMBLED, Operation, check_fit, done, part2, rotated, undone


@mistake(part=1)
def no_extra_turn(operations: list[Operation], *, letters: int) -> str:
    """You get this if a letter at index 4 earns no extra rotation. The rule is 4 or more."""
    check_fit(operations, letters)
    word = ascii_lowercase[:letters]
    for each in operations:
        at_four = each.kind == BASED and word.index(each.fields[0]) == 4
        word = rotated(word, 5) if at_four else done(word, each)
    return word


@mistake(part=2)
def undone_from_the_top(operations: list[Operation]) -> str:
    """You get this if you undo the lines from first to last. The last one done is undone first."""
    return part2(operations[::-1])


@mistake(part=2)
def move_repeated(operations: list[Operation]) -> str:
    """You get this if a move is undone by making it again, as a swap is."""
    return part2([o._replace(fields=o.fields[::-1]) if o.kind == MOVE else o for o in operations])


@mistake(part=2)
def turned_back_by_the_new_index(operations: list[Operation]) -> str:
    """You get this if a rotation by letter is undone by that letter's new index, not its old."""

    def back(word: str, each: Operation) -> str:
        if each.kind != BASED:
            return undone(word, each)
        index = word.index(each.fields[0])
        return rotated(word, -(1 + index + (index >= 4)))

    check_fit(operations, len(SCRAMBLED))
    return reduce(back, reversed(operations), SCRAMBLED)
