from functools import reduce
from operator import xor

from twostars.lib.idioms import batches
from twostars.spec import mistake
from twostars.years.y2017.knot.hashing import (
    BLOCK,
    MARKS,
    ROUNDS,
    SUFFIX,
    digests,
    knotted,
    lengths_of,
)

from .solution import as_numbers, part2


def _dense(marks: bytes) -> str:
    return bytes(reduce(xor, block) for block in batches(marks, BLOCK)).hex()


@mistake(part=2)
def newline_is_hashed(line: str) -> str:
    """You get this if the newline at the end of the file is hashed with the rest."""
    return part2(line + "\n")


@mistake(part=2)
def zeros_are_dropped(line: str) -> str:
    """You get this if a byte below 16 is written with one hexadecimal digit. Each takes two."""
    return "".join(f"{byte:x}" for byte in digests([line])[0])


@mistake(part=2)
def still_read_as_numbers(line: str) -> str:
    """You get this if the lengths are still part 1's numbers. Now each character is one."""
    return _dense(knotted(MARKS, [*as_numbers(line, MARKS), *SUFFIX], ROUNDS))


@mistake(part=2)
def each_round_starts_afresh(line: str) -> str:
    """You get this if the position and the skip size go back to 0 for each round."""
    once, marks = knotted(MARKS, lengths_of(line), 1), bytes(range(MARKS))
    for _ in range(ROUNDS):
        marks = once.translate(marks)
    return _dense(marks)
