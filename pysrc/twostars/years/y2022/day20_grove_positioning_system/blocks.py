"""The circle as some √n blocks, each with room for every item. An item is an index in the file."""

from collections.abc import Iterable, Iterator
from math import isqrt

from twostars.kernel import U16, Memory, kernel


@kernel
def deal(items: U16, sizes: U16, homes: U16) -> None:
    for item in range(len(homes)):
        block = homes[item] = item * len(sizes) // len(homes)
        items[block * len(homes) + sizes[block]] = item
        sizes[block] += 1


@kernel
def mix(items: U16, sizes: U16, homes: U16, shifts: U16, low: int, high: int) -> None:
    count = len(homes)
    for move in range(low, high):
        item = move % count
        block, place = homes[item], 0
        start = block * count
        while items[start + place] != item:
            place += 1
        sizes[block] -= 1
        for at in range(start + place, start + sizes[block]):
            items[at] = items[at + 1]

        place += shifts[item]
        while place > sizes[block]:
            place -= sizes[block]
            block = block + 1 if block + 1 < len(sizes) else 0
        start = block * count
        for at in range(start + sizes[block], start + place, -1):
            items[at] = items[at - 1]
        items[start + place], homes[item] = item, block
        sizes[block] += 1


def mixing(
    values: list[int], stretches: Iterable[tuple[int, int]], watched: bool
) -> Iterator[list[int]]:
    """The order of the items after all the stretches of moves; if `watched`, before each too."""
    count, blocks = len(values), isqrt(len(values))
    others = max(1, count - 1)  # a moving number is not in the circle that it goes round
    with Memory() as memory:
        items, sizes = memory.zeros(U16, blocks * count), memory.zeros(U16, blocks)
        homes = memory.zeros(U16, count)
        shifts = memory.array(U16, [value % others for value in values])

        def order() -> list[int]:
            spans = zip(range(0, len(items), count), sizes[:])
            return [item for start, size in spans for item in items[start : start + size]]

        deal(items, sizes, homes)
        for low, high in stretches:
            if watched:
                yield order()
            mix(items, sizes, homes, shifts, low, high)
        yield order()
