"""Distress Signal: the dividers' places can be counted, with no sorting."""

from twostars.errors import NoAnswer
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import quoted

from .packets import CLOSE, OPEN, Packet, difference, read_packet, written

DIVIDERS = [[OPEN, OPEN, number, CLOSE, CLOSE] for number in (2, 6)]


def parse(text: Text) -> list[Packet]:
    packets = [read_packet(text, index) for index in range(len(text))]
    for block in text.blocks():
        if len(block) % 2:
            raise block.error(len(block) - 1, "This packet has no partner. Was the paste cut off?")
    return packets


def part1(packets: list[Packet]) -> int:
    pairs = list(zip(packets[::2], packets[1::2]))
    return sum(number for number, pair in enumerate(tracked(pairs), 1) if precedes(*pair))


def part2(packets: list[Packet]) -> int:
    low, high = (sum(precedes(packet, divider) for packet in packets) for divider in DIVIDERS)
    return (low + 1) * (high + 2)


def precedes(left: Packet, right: Packet) -> bool:
    a, b = difference(left, right)
    if a == b:
        first, second = (quoted(written(packet)) for packet in (left, right))
        raise NoAnswer(f"The rules put neither of {first} and {second} before the other.")
    return a < b
