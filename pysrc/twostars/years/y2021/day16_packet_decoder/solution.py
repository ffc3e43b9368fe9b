"""Packet Decoder: with operands listed before their operator, one stack works out the value."""

from collections.abc import Callable, Iterator
from math import prod

from twostars.lib.idioms import last
from twostars.text import Text

from .meta import BITS, DIGITS
from .packets import EQUAL, GREATER, LESS, LITERAL, MAXIMUM, MINIMUM, PRODUCT, SUM, Packet, Reader

OPERATIONS: dict[int, Callable[[list[int]], int]] = {
    SUM: sum,
    PRODUCT: prod,
    MINIMUM: min,
    MAXIMUM: max,
    GREATER: lambda pair: int(pair[0] > pair[1]),
    LESS: lambda pair: int(pair[0] < pair[1]),
    EQUAL: lambda pair: int(pair[0] == pair[1]),
}


def parse(text: Text) -> list[Packet]:
    digits = text.characters("0123456789ABCDEF")
    DIGITS.check(len(digits))
    return Reader(digits, text.numbers[0]).packets()


def part1(packets: list[Packet]) -> int:
    return sum(packet.version for packet in packets)


def part2(packets: list[Packet]) -> int:
    return last(stacks(packets))[0]


def stacks(packets: list[Packet]) -> Iterator[list[int]]:
    """After each packet, the values that no operator has used yet. It is always the same list."""
    stack: list[int] = []
    for _, kind, number, _ in packets:
        if kind == LITERAL:
            stack.append(number)
        else:
            stack[-number:] = [OPERATIONS[kind](stack[-number:])]
        BITS.check(stack[-1].bit_length())
        yield stack
