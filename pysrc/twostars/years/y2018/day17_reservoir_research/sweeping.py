"""The sweep, as kernels. Settled water is a new floor for the row above, and nothing else."""

from twostars.kernel import I32, U8, kernel

SAND, FLOWING, CLAY, SETTLED = range(4)  # the last two hold water up


@kernel
def lay(ground: U8, width: int, ends: I32) -> None:
    for index in range(0, len(ends), 2):
        at, last = ends[index], ends[index + 1]
        while at <= last:
            ground[at] = CLAY
            at += 1 if last - at < width else width


@kernel
def sweep(ground: U8, width: int, row: int, sweeps: int) -> int:
    """Sweep rows from the given one, and return the row to sweep next."""
    while sweeps and (row + 1) * width < len(ground):
        last, onward = -1, 1
        for at in range(row * width, (row + 1) * width):
            if ground[at] == FLOWING and at > last:
                first = last = at
                while ground[first + width] >= CLAY > ground[first - 1]:
                    first -= 1
                while ground[last + width] >= CLAY > ground[last + 1]:
                    last += 1
                held = min(ground[first + width], ground[last + width]) >= CLAY
                for square in range(first, last + 1):
                    ground[square] = SETTLED if held else FLOWING
                    ground[square + width] = max(ground[square + width], FLOWING)
                onward = -1 if held else onward
        row, sweeps = row + onward, sweeps - 1
    return row
