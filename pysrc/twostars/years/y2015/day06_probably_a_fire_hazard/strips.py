"""Follows the instructions in one strip of blocks at a time."""

from twostars.kernel import I32, kernel


@kernel
def shine(orders: I32, xs: I32, ys: I32, levels: I32, low: int, high: int, dimmable: bool) -> int:
    """The light of some strips. An order is its change, its run of blocks and its run of rows."""
    total = 0
    for strip in range(low, high):
        for at in range(0, len(orders), 5):
            if orders[at + 3] <= ys[strip] < orders[at + 4]:
                change, left, right = orders[at], orders[at + 1], orders[at + 2]
                if dimmable:
                    for block in range(left, right):
                        levels[block] = max(0, levels[block] + change)
                else:
                    kept, flipped = int(change == 2), int(change > 0)
                    for block in range(left, right):
                        levels[block] = (levels[block] & kept) ^ flipped
        for block in range(len(xs) - 1):
            total += levels[block] * (xs[block + 1] - xs[block]) * (ys[strip + 1] - ys[strip])
            levels[block] = 0
    return total
