"""A sum of nested packets, with both kinds of length, whose values need 64 bits but no more."""

from math import prod
from random import Random

from twostars.making import partition

from .packets import EQUAL, GREATER, LESS, LITERAL, MAXIMUM, MINIMUM, PRODUCT, SUM, Packet
from .solution import OPERATIONS, stacks


def generate(rng: Random, size: int, rare: bool) -> str:
    bits, _ = _packet(rng, size, 20 if rare else 9, outermost=True)
    bits += "0" * (-len(bits) % 8)
    return f"{int(bits, 2):0{len(bits) // 4}X}\n"


def rarity(packets: list[Packet]) -> str | None:
    large = any(stack[-1] >= 2**53 for stack in stacks(packets))
    return "a value of more than 53 bits" if large else None


def _packet(rng: Random, size: int, longest: int, outermost: bool = False) -> tuple[str, int]:
    """The bits and the value of a packet that is `size` packets in all."""
    version = f"{rng.randrange(8):03b}"
    if size == 1:
        digits = [
            f"{rng.randrange(16):04b}" for _ in range(rng.choice([1, 1, 2, 2, 3, 4, 4, longest]))
        ]
        groups = "".join(f"1{digit}" for digit in digits[:-1]) + f"0{digits[-1]}"
        return f"{version}{LITERAL:03b}{groups}", int("".join(digits), 2)
    count = max(2, min(53, size // 5)) if outermost else min(size - 1, rng.choice([1, 2, 2, 3, 5]))
    inner = [_packet(rng, share, longest) for share in partition(rng, size - 1, count)]
    body, values = "".join(bits for bits, _ in inner), [value for _, value in inner]
    kinds = [SUM, MINIMUM, MAXIMUM, *[PRODUCT] * 2 * (prod(values) < 2**40)]
    kind = SUM if outermost else rng.choice(kinds + [GREATER, LESS, EQUAL] * (count == 2))
    length = f"0{len(body):015b}" if len(body) < 2**15 and rng.random() < 0.5 else f"1{count:011b}"
    return f"{version}{kind:03b}{length}{body}", OPERATIONS[kind](values)
