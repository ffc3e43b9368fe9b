"""Writing to every address, or only counting them."""

from itertools import product

from twostars.limits import Limit
from twostars.progress import tracked
from twostars.spec import Approach

from .crowds import BITS
from .solution import Write

ADDRESSES = Limit(1_000_000, "This approach lists at most {} addresses.")


def mask_of(write: Write) -> str:
    pairs = zip(f"{write.floating:0{BITS}b}", f"{write.ones:0{BITS}b}")
    return "".join("X" if floats == "1" else digit for floats, digit in pairs)


def masked_values(writes: list[Write]) -> int:
    memory = {}
    for write in tracked(writes):
        pairs = zip(mask_of(write), f"{write.value:0{BITS}b}")
        memory[write.address] = int("".join(bit if m == "X" else m for m, bit in pairs), 2)
    return sum(memory.values())


def every_address(writes: list[Write]) -> int:
    ADDRESSES.check(sum(1 << write.floating.bit_count() for write in writes))
    memory = {}
    for write in tracked(writes):
        pairs = zip(mask_of(write), f"{write.address:0{BITS}b}")
        for digits in product(*({"0": bit, "1": "1", "X": "01"}[m] for m, bit in pairs)):
            memory[int("".join(digits), 2)] = write.value
    return sum(memory.values())


APPROACHES = (
    Approach(
        "list-addresses",
        "List every address",
        "O(writes × 2^floating bits)",
        "Spells out each address that a write reaches, and stores the value in a dict.",
        masked_values,
        every_address,
    ),
)
