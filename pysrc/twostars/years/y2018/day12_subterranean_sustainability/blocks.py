"""Hashlife in one dimension, for rows that never repeat but are made of pieces that do.

A block is two blocks of half its width, and equal blocks are one object. A block of 2ⁿ pots alone
decides its middle half for 2ⁿ⁻³ generations, and that is worked out once. Recursion goes as deep as
the count of generations has bits.
"""

from twostars.progress import report

from .meta import BLOCKS
from .rows import Rules, Tunnel, check_finite


class Block:
    """2 ** `level` pots, with a count of their plants and the sum of those plants' offsets."""

    __slots__ = ("left", "level", "offsets", "plants", "right")
    left: "Block"
    right: "Block"

    def __init__(self, level: int, plants: int, offsets: int = 0):
        self.level, self.plants, self.offsets = level, plants, offsets

    def bits(self) -> int:
        if not self.level:
            return self.plants
        return self.left.bits() | self.right.bits() << (1 << self.level - 1)


POTS = Block(0, 0), Block(0, 1)


class Garden:
    """The blocks and the futures that have been met under one set of rules."""

    def __init__(self, rules: Rules):
        self.rules = rules
        self.blocks: dict[tuple[Block, Block], Block] = {}
        self.futures: dict[tuple[Block, int], Block] = {}

    def join(self, left: Block, right: Block) -> Block:
        if block := self.blocks.get((left, right)):
            return block
        if len(self.blocks) % 2_000 == 0:
            report(len(self.blocks), BLOCKS.most)
        if len(self.blocks) >= BLOCKS.most:
            raise BLOCKS.error()
        offsets = left.offsets + right.offsets + (right.plants << left.level)
        block = self.blocks[left, right] = Block(
            left.level + 1, left.plants + right.plants, offsets
        )
        block.left, block.right = left, right
        return block

    def build(self, pots: list[Block], level: int) -> tuple[Block, Block]:
        """A block that starts with the given pots, and an empty one of the same level."""
        empty = POTS[0]
        for _ in range(level):
            pots = list(map(self.join, pots[::2], [*pots[1::2], empty]))
            empty = self.join(empty, empty)
        return pots[0], empty

    def future(self, block: Block, generations: int) -> Block:
        """The block's middle half, after at most an eighth of its width in generations."""
        if not generations:
            return self.join(block.left.right, block.right.left)
        if known := self.futures.get((block, generations)):
            return known
        if block.level == 3:
            bits = block.bits()
            middle = self.build([POTS[self.rules[bits >> at & 31]] for at in range(4)], 2)[0]
        else:
            early = min(generations, 1 << block.level - 4)
            thirds = block.left, self.future(block, 0), block.right
            a, b, c = [self.future(third, early) for third in thirds]
            late = generations - early
            middle = self.join(
                self.future(self.join(a, b), late), self.future(self.join(b, c), late)
            )
        self.futures[block, generations] = middle
        return middle


def leap(tunnel: Tunnel, *, generations: int) -> int:
    """The sum of the pots with plants."""
    check_finite(tunnel.rules, generations)
    level = (len(tunnel.pots) + 2 * generations).bit_length() + 1
    garden = Garden(tunnel.rules)
    right, empty = garden.build([POTS[pot == "#"] for pot in tunnel.pots], level)
    world = garden.join(garden.join(empty, empty), garden.join(right, empty))
    row = garden.future(world, generations)  # pot 0 is at its middle
    return row.offsets - (row.plants << level)
