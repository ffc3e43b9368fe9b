from twostars.progress import chunks, share
from twostars.spec import Approach

from .meta import WRITTEN
from .solution import stretch

FLIP = str.maketrans("01", "10")


def grown(data: str) -> str:
    return f"{data}0{data[::-1].translate(FLIP)}"


def halved(data: str) -> str:
    pieces = (
        "".join("01"[data[2 * pair] == data[2 * pair + 1]] for pair in range(low, high))
        for low, high in chunks(len(data) // 2)
    )
    return "".join(pieces)


def checksum(data: str) -> str:
    length = len(data)
    for _ in range(stretch(length).bit_length() - 1):
        with share(1 - len(data) / length, 1 - len(data) / length / 2):
            data = halved(data)
    return data


def write_it_out(seed: str, *, length: int) -> str:
    WRITTEN.check(length)
    while len(seed) < length:
        seed = grown(seed)
    return checksum(seed[:length])


APPROACHES = (
    Approach(
        "write-it-out",
        "Fill the disk",
        "O(length)",
        "Writes every bit, and then halves the row pair by pair.",
        write_it_out,
        write_it_out,
    ),
)
