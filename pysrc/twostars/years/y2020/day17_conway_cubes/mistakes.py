from collections import Counter

from twostars.spec import mistake

from .approaches import Cube, block, booted, set_of_points


@mistake(part=1)
def counts_itself(rows: list[str], *, dimensions: int, cycles: int) -> int:
    """You get this if a cube is counted among its own neighbours."""

    def cycle(active: set[Cube]) -> set[Cube]:
        counts = Counter(near for cube in active for near in block(cube))
        return {cube for cube, n in counts.items() if n == 3 or (n == 2 and cube in active)}

    return booted(cycle, rows, dimensions=dimensions, cycles=cycles)


@mistake(part=1)
def slices_never_widen(rows: list[str], *, dimensions: int, cycles: int) -> int:
    """You get this if the space gains slices, but does not grow in x and y."""

    def cycle(active: set[Cube]) -> set[Cube]:
        after = set_of_points(active)
        return {cube for cube in after if 0 <= cube[0] < len(rows[0]) and 0 <= cube[1] < len(rows)}

    return booted(cycle, rows, dimensions=dimensions, cycles=cycles)
