"""Alchemical Reduction: a stack reacts the polymer in one pass, since the order does not matter.

For the same reason part 2 can start from the reacted polymer. Taking a type out of that leaves
pieces that are stable inside, so only their joins can react. Assumes nothing.
"""

from string import ascii_letters, ascii_lowercase

from twostars.progress import chunks, share, tracked
from twostars.text import Text

FLIP = 32  # the bit in which the two cases of a letter differ
FLOOR = 0  # lies at the bottom of a stack, and reacts with nothing


def parse(text: Text) -> bytes:
    polymer = text[:1].characters(ascii_letters)
    text.ends_after(1)
    return polymer.encode()


def part1(polymer: bytes) -> int:
    return len(react(polymer))


def part2(polymer: bytes) -> int:
    with share(0, 0.5):
        stable = react(polymer)
    with share(0.5, 1):
        return min(len(without(stable, letter)) for letter in tracked(ascii_lowercase))


def react(polymer: bytes) -> bytes:
    stack = [FLOOR]
    for low, high in chunks(len(polymer)):
        for unit in polymer[low:high]:
            if unit ^ FLIP == stack[-1]:
                stack.pop()
            else:
                stack.append(unit)
    return bytes(stack[1:])


def without(stable: bytes, letter: str) -> bytearray:
    """What is left of a reacted polymer once a type is taken out."""
    small = letter.encode()
    pieces = stable.replace(small.upper(), small).split(small)
    stack = bytearray([FLOOR])
    for piece in pieces:
        reacted = 0
        for unit in piece:
            if unit ^ FLIP != stack[-1]:
                break
            stack.pop()
            reacted += 1
        stack += piece[reacted:]
    return stack[1:]
