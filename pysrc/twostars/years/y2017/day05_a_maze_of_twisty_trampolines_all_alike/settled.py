"""Part 2's settled start of the list, where each offset is a bit: 0 for 2, and 1 for 3.

A crossing tells what happens in a block that is entered at some place. From its lowest bits up it
holds the block's bits afterwards, the place at which the next block is entered, and the jumps made.
"""

from twostars.kernel import I32, U16, U32, Memory, kernel

from .jumping import BURST, Burst

BLOCK = 12  # offsets
BITS = 2**BLOCK - 1
PLACE = 3 << BLOCK
JUMPS_AT = BLOCK + 2


def in_blocks(memory: Memory, offsets: I32, ceiling: int) -> Burst:
    crossings = memory.zeros(U32, BLOCK + 3 << BLOCK)
    blocks, settled = memory.zeros(U16, len(offsets) // BLOCK), memory.zeros(U32, 1)
    tabulate(crossings)
    return lambda at: leap(offsets, blocks, crossings, settled, at)


@kernel
def tabulate(crossings: U32) -> None:
    """For each place and bits, from the last place back: one jump, and then a known crossing."""
    for index in range(len(crossings) - 1, -1, -1):
        place, bits = index >> BLOCK, index & BITS
        if place >= BLOCK:
            crossings[index] = place - BLOCK << BLOCK | bits
        else:
            onward = place + 2 + (bits >> place & 1)
            crossings[index] = crossings[onward << BLOCK | bits ^ 1 << place] + (1 << JUMPS_AT)


@kernel
def leap(offsets: I32, blocks: U16, crossings: U32, settled: U32, at: int) -> tuple[int, int]:
    made, packed = 0, settled[0] // BLOCK
    while made < BURST and 0 <= at < len(offsets):
        if at < packed * BLOCK:
            place = at % BLOCK << BLOCK
            for block in range(at // BLOCK, packed):
                crossing = crossings[place | blocks[block]]
                blocks[block], place = crossing & BITS, crossing & PLACE
                made += crossing >> JUMPS_AT
            at = packed * BLOCK + (place >> BLOCK)
        else:
            offset = offsets[at]
            offsets[at] = offset - 1 if offset >= 3 else offset + 1
            if at == settled[0]:
                packed = settle(offsets, blocks, settled)
            at += offset
            made += 1
    return at, made


@kernel
def settle(offsets: I32, blocks: U16, settled: U32) -> int:
    """Count the 2s and 3s that start the list, pack each block that fills, and tell how many."""
    count = settled[0]
    while count < len(offsets) and 2 <= offsets[count] <= 3:
        count += 1
        if count % BLOCK == 0:
            for place in range(BLOCK):
                blocks[count // BLOCK - 1] |= offsets[count - BLOCK + place] - 2 << place
    settled[0] = count
    return count // BLOCK
