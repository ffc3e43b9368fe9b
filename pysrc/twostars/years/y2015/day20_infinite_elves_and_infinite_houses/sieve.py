"""The inner loops, over one block of houses."""

from twostars.kernel import U32, kernel


@kernel
def deliver(sums: U32, low: int, visits: int) -> None:
    """Add up the elves of each house from `low` on.

    House small × large is visit `small` of elf `large`, and visit `large` of elf `small`.
    """
    for index in range(len(sums)):
        sums[index] = 0
    small = 1
    while small <= visits and small * small < low + len(sums):
        large = max(small, -(-low // small))
        index = small * large - low
        while index < len(sums):
            sums[index] += large + small if small < large <= visits else large
            index += small
            large += 1
        small += 1


@kernel
def scan(sums: U32, need: int) -> tuple[int, int]:
    """The index of the first sum that meets the need, and that sum; or else -1 and the highest."""
    highest = 0
    for index in range(len(sums)):
        if sums[index] > highest:
            highest = sums[index]
            if highest >= need:
                return index, highest
    return -1, highest
