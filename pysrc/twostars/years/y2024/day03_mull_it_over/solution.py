"""Mull It Over: one pattern finds the instructions, in order, and a flag follows the switches."""

from collections.abc import Iterator
from re import Match

from twostars.errors import InputError
from twostars.text import Text

from .meta import INSTRUCTION


def parse(text: Text) -> str:
    memory = "\n".join(text.lines)
    if "mul(" not in memory:
        raise InputError("Expected instructions like “mul(2,4)”, but found none.")
    return memory


def part1(memory: str) -> int:
    return sum(map(product, INSTRUCTION.finditer(memory)))


def part2(memory: str) -> int:
    return sum(product(instruction) for instruction, enabled in switched(memory) if enabled)


def switched(memory: str) -> Iterator[tuple[Match[str], bool]]:
    """Each instruction, and whether products count once it has been read."""
    enabled = True
    for instruction in INSTRUCTION.finditer(memory):
        if not instruction[1]:
            enabled = instruction[0] == "do()"
        yield instruction, enabled


def product(instruction: Match[str]) -> int:
    """0 for a switch."""
    return int(instruction[1]) * int(instruction[2]) if instruction[1] else 0
