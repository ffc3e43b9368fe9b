"""The survey and A* as kernels, with a bucket for each estimate in place of a heap."""

from typing import NamedTuple

from twostars.kernel import I32, U8, U16, Memory, kernel
from twostars.progress import chunks, report, share

from .exploring import ACROSS, DOWN, MODULUS, TORCH, Scan
from .meta import REGIONS

SEARCHING, ARRIVED, CRAMPED = range(3)
BURST = 100_000  # states


class Box(NamedTuple):
    cave: U8  # each region's terrain, and above it a bit for each tool that is settled there
    queue: I32  # the buckets: stacks of 4 × region + tool, interleaved
    sizes: I32  # of the buckets


def risk(scan: Scan) -> int:
    with Memory() as memory:
        return surveyed(memory, scan, scan.x + 1, scan.y + 1)[1]


def surveyed(memory: Memory, scan: Scan, width: int, height: int) -> tuple[U8, int]:
    """The terrain of a box at the mouth, row by row, and its total risk."""
    REGIONS.check(width * height)
    cave, erosion = memory.zeros(U8, width * height), memory.zeros(U16, width)
    depth, target = scan.depth % MODULUS, scan.y * width + scan.x
    rows = chunks(height) if len(cave) > 1_000_000 else [(0, height)]
    return cave, sum(survey(cave, erosion, depth, target, low, high) for low, high in rows)


def quickest(scan: Scan, margin: int, switch: int) -> int | None:
    """The minutes to the target, or None if the search needs more room than the margin."""
    width, direct = scan.x + margin, scan.x + scan.y
    target = scan._replace(depth=0)  # the depth may be too wide for a kernel
    buckets = 1 << max(2, switch).bit_length()  # more than any step adds to an estimate
    with Memory() as memory:
        with share(0, 0.1):
            cave, _ = surveyed(memory, scan, width, scan.y + margin)
        queue = memory.array(I32, [TORCH], buckets * 64 * margin)
        box = Box(cave, queue, memory.array(I32, [1], buckets))
        status, delay, nearest = SEARCHING, 0, direct
        while status == SEARCHING:
            status, delay, nearest = search(box, width, target, switch, delay, nearest)
            with share(0.1, 1):
                report((direct - nearest) ** 2 * (status == SEARCHING), direct**2)
        return direct + delay if status == ARRIVED else None


@kernel
def survey(cave: U8, erosion: U16, depth: int, target: int, low: int, high: int) -> int:
    """Fill in some rows and add up their risk. `erosion` holds the levels of the row above."""
    risk, width = 0, len(erosion)
    for y in range(low, high):
        index = y * DOWN
        for x in range(width):
            if y * width + x == target:
                index = 0
            elif x:
                index = erosion[x - 1] * erosion[x] if y else x * ACROSS
            level = erosion[x] = (index + depth) % MODULUS
            terrain = cave[y * width + x] = level % 3
            risk += terrain
    return risk


@kernel
def search(
    box: Box, width: int, to: Scan, switch: int, delay: int, nearest: int
) -> tuple[int, int, int]:
    """Settle some states, in order of their `delay`: minutes lost against a straight walk.

    `nearest` is the closest approach to the target so far.
    """
    buckets = len(box.sizes)
    for _ in range(BURST):
        while not box.sizes[delay & buckets - 1]:
            delay += 1
        bucket = delay & buckets - 1
        box.sizes[bucket] -= 1
        state = box.queue[box.sizes[bucket] * buckets + bucket]
        region, tool = state >> 2, state & 3
        if box.cave[region] & 4 << tool:
            continue
        box.cave[region] |= 4 << tool
        x, y = region % width, region // width
        nearest = min(nearest, abs(x - to.x) + abs(y - to.y))
        if x == to.x and y == to.y and tool == TORCH:
            return ARRIVED, delay, nearest
        if x + 1 == width or region + width >= len(box.cave):
            return CRAMPED, delay, nearest
        fits = offer(box, region, 3 - tool - (box.cave[region] & 3), delay + switch)
        fits &= offer(box, region + 1, tool, delay + 2 * (x >= to.x))
        fits &= offer(box, region + width, tool, delay + 2 * (y >= to.y))
        fits &= not x or offer(box, region - 1, tool, delay + 2 * (x <= to.x))
        fits &= not y or offer(box, region - width, tool, delay + 2 * (y <= to.y))
        if not fits:
            return CRAMPED, delay, nearest
    return SEARCHING, delay, nearest


@kernel
def offer(box: Box, region: int, tool: int, delay: int) -> bool:
    """Queue a state, unless it is forbidden or settled. False if its bucket is full."""
    if box.cave[region] & 3 != tool and not box.cave[region] & 4 << (tool & 3):
        bucket = delay & len(box.sizes) - 1
        place = box.sizes[bucket] * len(box.sizes) + bucket
        if place >= len(box.queue):
            return False
        box.queue[place] = 4 * region + tool
        box.sizes[bucket] += 1
    return True
