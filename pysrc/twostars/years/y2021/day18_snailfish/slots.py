"""The kernels. A sum is two numbers side by side, in which a leaf in an odd slot is too deep."""

from twostars.kernel import I32, kernel

SLOTS = 16
EMPTY = -1


@kernel
def add_all(numbers: I32, total: I32) -> int:
    for slot in range(SLOTS):
        total[slot] = numbers[slot]
    for index in range(1, len(numbers) // SLOTS):
        add(total, numbers, index)
    return magnitude(total)


@kernel
def best_partner(numbers: I32, total: I32, left: int) -> tuple[int, int]:
    best, partner = -1, -1
    for right in range(len(numbers) // SLOTS):
        if right != left:
            for slot in range(SLOTS):
                total[slot] = numbers[left * SLOTS + slot]
            add(total, numbers, right)
            found = magnitude(total)
            if found > best:
                best, partner = found, right
    return best, partner


@kernel
def add(total: I32, numbers: I32, index: int) -> None:
    """Add a number to the one in the first half of `total`, and leave the reduced sum there."""
    for slot in range(SLOTS):
        total[SLOTS + slot] = numbers[index * SLOTS + slot]
    for slot in range(0, 2 * SLOTS, 2):
        if total[slot + 1] != EMPTY:
            explode(total, slot)
    slot = 0
    while slot < 2 * SLOTS:
        value = total[slot]
        if value < 10:
            slot += 2
            continue
        half = (beside(total, slot, 2) - slot) // 2
        total[slot], total[slot + half] = value // 2, (value + 1) // 2
        if half == 1:
            explode(total, slot)
            slot = max(0, beside(total, slot, -2))
    for slot in range(SLOTS):
        total[slot] = total[2 * slot]


@kernel
def explode(total: I32, slot: int) -> None:
    left, right = beside(total, slot, -2), beside(total, slot, 2)
    if left >= 0:
        total[left] += total[slot]
    if right < 2 * SLOTS:
        total[right] += total[slot + 1]
    total[slot], total[slot + 1] = 0, EMPTY


@kernel
def beside(total: I32, slot: int, step: int) -> int:
    """The slot of the next leaf in a direction, or one just off the end."""
    slot += step
    while 0 <= slot < 2 * SLOTS and total[slot] == EMPTY:
        slot += step
    return slot


@kernel
def magnitude(total: I32) -> int:
    """This uses up the number: each level of pairs is folded into its left halves."""
    for half in (1, 2, 4, 8):
        for pair in range(SLOTS // (2 * half)):
            slot = 2 * half * pair
            if total[slot + half] != EMPTY:
                total[slot] = 3 * total[slot] + 2 * total[slot + half]
    return total[0]
