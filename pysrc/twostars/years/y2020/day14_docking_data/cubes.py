"""A cube is the addresses that agree on some fixed bits, while the other bits float."""

BITS = 36
EVERY_BIT = (1 << BITS) - 1
Cube = tuple[int, int]  # the bits that are fixed, and those of them that are 1


def size(cube: Cube) -> int:
    return 1 << BITS - cube[0].bit_count()


def uncovered(cube: Cube, others: list[Cube]) -> int:
    """The addresses of a cube, less those that each of a few others is the first to cover."""
    fixed, ones = cube
    shared = [(f | fixed, o | ones) for f, o in others if not (o ^ ones) & f & fixed]
    if cube in shared:
        return 0
    return size(cube) - sum(uncovered(part, shared[:index]) for index, part in enumerate(shared))
