"""Seven blocks that push and seven that pop, nested to a given depth."""

from random import Random

from twostars.making import lines

from .alu import DIGITS, Program
from .solution import BLOCK, ties


def generate(rng: Random, size: int, rare: bool) -> str:
    stack: list[int] = []
    blocks = []
    for place in range(DIGITS):
        may_push = len(stack) < min(size, DIGITS - place - 1)
        offset = rng.randint(0, 16)
        if may_push and (not stack or place < size or rng.random() < 0.6):
            stack.append(offset)
            blocks.append(BLOCK.format(1, rng.randint(10, 15), offset))
        else:
            pushed = stack.pop()
            check = rng.randint(max(-16, -8 - pushed), min(0, 8 - pushed))
            blocks.append(BLOCK.format(26, check, offset))
    return lines(", ".join(blocks).split(", ") + ["add z 0"] * (rare and size < 3))


def rarity(program: Program) -> str | None:
    if not (tied := ties(program)):
        return "a program that is not 14 blocks that push and pop"
    checks = [int(program[18 * tie.later + 5].source) for tie in tied]
    return "a block that pops after adding a positive number" if max(checks) > 0 else None
