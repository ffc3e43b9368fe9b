"""A row as machine words, with a 1 for each trap and the leftmost tile in the lowest bit."""

from collections.abc import Iterable

from twostars.kernel import I64, kernel

BITS = 60
FULL = 2**BITS - 1


def packed(row: str) -> list[int]:
    bits = row.replace(".", "0").replace("^", "1")
    return [int(bits[at : at + BITS][::-1], 2) for at in range(0, len(bits), BITS)]


def unpacked(words: Iterable[int], width: int) -> str:
    bits = "".join(f"{word:0{BITS}b}"[::-1] for word in words)
    return bits[:width].replace("0", ".").replace("1", "^")


@kernel
def descend(row: I64, room: I64, rows: int) -> int:
    """Count the traps of so many rows. `room` has a 1 for every tile between the walls."""
    traps = 0
    for _ in range(rows):
        left = 0
        for index in range(len(row)):
            word = row[index] & FULL
            right = row[index + 1] & 1 if index + 1 < len(row) else 0
            row[index] = ((word << 1 | left) ^ (word >> 1 | right << BITS - 1)) & room[index]
            left = word >> BITS - 1
            traps += word.bit_count()
    return traps
