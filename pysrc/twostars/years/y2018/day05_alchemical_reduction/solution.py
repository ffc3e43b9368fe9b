"""Alchemical Reduction: a stack reacts the polymer in one pass, since the order does not matter.

For the same reason part 2 can start from the reacted polymer. Taking a type out of that leaves
pieces that are stable inside, so only their joins can react. Assumes nothing.
"""

import re

from twostars.progress import chunks, share, tracked
from twostars.text import Text

FLIP = 32  # the bit in which the two cases of a letter differ


def parse(text: Text) -> bytes:
    polymer = text.lines[0].encode(errors="replace")
    if not polymer.isalpha() and (stray := re.search("[^A-Za-z]", text.lines[0])):
        raise text.expected(0, f"a letter in column {stray.end():,}", stray[0])
    text.ends_after(1)
    return polymer


def part1(polymer: bytes) -> int:
    return len(react(polymer))


def part2(polymer: bytes) -> int:
    with share(0, 0.5):
        stable = react(polymer)
    with share(0.5, 1):
        return min(len(without(stable, unit)) for unit in tracked(b"abcdefghijklmnopqrstuvwxyz"))


def react(polymer: bytes) -> bytes:
    stack: list[int] = []
    top = 0  # kept out of the stack, and at first a unit that reacts with nothing
    for low, high in chunks(len(polymer)):
        for unit in polymer[low:high]:
            if unit ^ FLIP == top:
                top = stack.pop()
            else:
                stack.append(top)
                top = unit
    return bytes([*stack, top])[1:]


def without(stable: bytes, unit: int) -> bytearray:
    """What is left of a reacted polymer once a type is taken out."""
    stack = bytearray(1)
    for piece in stable.replace(bytes([unit ^ FLIP]), bytes([unit])).split(bytes([unit])):
        if piece and piece[0] ^ FLIP == stack[-1]:
            gone = 0
            while gone < len(piece) and piece[gone] ^ FLIP == stack[-1]:
                stack.pop()
                gone += 1
            piece = piece[gone:]
        stack += piece
    return stack[1:]
