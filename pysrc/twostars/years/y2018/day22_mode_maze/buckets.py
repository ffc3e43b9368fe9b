"""The survey and A* as kernels, with a bucket for each estimate in place of a heap."""

from twostars.kernel import I32, U8, U16, Memory, kernel
from twostars.progress import chunks, report, share

from .exploring import ACROSS, DOWN, MODULUS, TORCH, Scan
from .meta import REGIONS

SEARCHING, ARRIVED, CRAMPED = range(3)
BURST = 100_000  # states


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
    buckets = 1 << max(2, switch).bit_length()  # more than any step adds to an estimate
    with Memory() as memory:
        with share(0, 0.1):
            cave, _ = surveyed(memory, scan, width, scan.y + margin)
        queue = memory.array(I32, [TORCH], buckets * 64 * margin)
        sizes = memory.array(I32, [1], buckets)
        status, delay, nearest = SEARCHING, 0, direct
        while status == SEARCHING:
            status, delay, nearest = search(
                cave, queue, sizes, width, scan.x, scan.y, switch, delay, nearest
            )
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
    cave: U8,
    queue: I32,
    sizes: I32,
    width: int,
    to_x: int,
    to_y: int,
    switch: int,
    delay: int,
    nearest: int,
) -> tuple[int, int, int]:
    """Settle some states, in order of their `delay`: minutes lost against a straight walk.

    A state is 4 × region + tool. The cave keeps a bit for each settled tool above the terrain.
    The buckets are stacks, interleaved in `queue`. `nearest` is the closest approach so far.
    """
    buckets = len(sizes)
    for _ in range(BURST):
        while not sizes[delay & buckets - 1]:
            delay += 1
        bucket = delay & buckets - 1
        sizes[bucket] -= 1
        state = queue[sizes[bucket] * buckets + bucket]
        region, tool = state >> 2, state & 3
        if cave[region] & 4 << tool:
            continue
        cave[region] |= 4 << tool
        x, y = region % width, region // width
        nearest = min(nearest, abs(x - to_x) + abs(y - to_y))
        if x == to_x and y == to_y and tool == TORCH:
            return ARRIVED, delay, nearest
        if x + 1 == width or region + width >= len(cave):
            return CRAMPED, delay, nearest
        fits = offer(cave, queue, sizes, region, 3 - tool - (cave[region] & 3), delay + switch)
        fits &= offer(cave, queue, sizes, region + 1, tool, delay + 2 * (x >= to_x))
        fits &= offer(cave, queue, sizes, region + width, tool, delay + 2 * (y >= to_y))
        fits &= not x or offer(cave, queue, sizes, region - 1, tool, delay + 2 * (x <= to_x))
        fits &= not y or offer(cave, queue, sizes, region - width, tool, delay + 2 * (y <= to_y))
        if not fits:
            return CRAMPED, delay, nearest
    return SEARCHING, delay, nearest


@kernel
def offer(cave: U8, queue: I32, sizes: I32, region: int, tool: int, delay: int) -> bool:
    """Queue a state, unless it is forbidden or settled. False if its bucket is full."""
    if cave[region] & 3 != tool and not cave[region] & 4 << (tool & 3):
        bucket = delay & len(sizes) - 1
        place = sizes[bucket] * len(sizes) + bucket
        if place >= len(queue):
            return False
        queue[place] = 4 * region + tool
        sizes[bucket] += 1
    return True
