from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from twostars.errors import NoAnswer
from twostars.spec import Approach

from ..intcode.looks import CELLS, INSTRUCTIONS, OUTPUTS
from ..intcode.machine import pace
from ..intcode.reading import Program
from .meta import BITS
from .solution import only

USUAL = 400_000  # steps


def emitted(program: Program, given: int) -> Iterator[int]:
    memory, at, base = defaultdict(int, enumerate(program)), 0, 0

    def address(place: int) -> int:
        mode = memory[at] // 10 ** (place + 1) % 10
        found = at + place if mode == 1 else memory[at + place] + base * (mode == 2)
        if mode > 2 or found < 0:
            raise NoAnswer(f"At address {at:,}, the instruction {memory[at]} has a bad operand.")
        return found

    for step in range(INSTRUCTIONS.most):
        if not step % 4_096:
            CELLS.check(len(memory))
            pace(step, USUAL)
        match memory[at] % 100:
            case 1:
                memory[address(3)], at = memory[address(1)] + memory[address(2)], at + 4
            case 2:
                product = memory[address(1)] * memory[address(2)]
                BITS.check(product.bit_length())
                memory[address(3)], at = product, at + 4
            case 3:
                memory[address(1)], at = given, at + 2
            case 4:
                yield memory[address(1)]
                at += 2
            case 5:
                at = memory[address(2)] if memory[address(1)] else at + 3
            case 6:
                at = at + 3 if memory[address(1)] else memory[address(2)]
            case 7:
                memory[address(3)], at = int(memory[address(1)] < memory[address(2)]), at + 4
            case 8:
                memory[address(3)], at = int(memory[address(1)] == memory[address(2)]), at + 4
            case 9:
                base, at = base + memory[address(1)], at + 2
            case 99:
                return
            case _:
                raise NoAnswer(f"At address {at:,}, the instruction {memory[at]} is not known.")
    raise INSTRUCTIONS.error()


def by_dictionary(program: Program, *, mode: int) -> int:
    return only(list(islice(emitted(program, mode), OUTPUTS.most)))


APPROACHES = (
    Approach(
        "dictionary",
        "A plain machine",
        "O(instructions)",
        "Keeps the memory in a dictionary, where any address may be used and starts as 0, "
        "and values may pass 64 bits.",
        by_dictionary,
        by_dictionary,
    ),
)
