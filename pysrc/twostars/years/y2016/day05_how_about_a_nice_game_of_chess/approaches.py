from twostars.lib.idioms import last
from twostars.lib.mining import plain_bursts
from twostars.spec import Approach, Part

from .meta import NUMBERS
from .solution import cracking


def by_hashlib(placed: bool) -> Part:
    def part(door: str, *, zeros: int) -> str:
        return last(cracking(plain_bursts(door, zeros, NUMBERS.most), zeros, placed))[1]

    return part


APPROACHES = (
    Approach(
        "hashlib",
        "MD5 by hashlib",
        "O(16^zeros)",
        "Builds each text and calls the library, which costs more than the hashing itself.",
        by_hashlib(placed=False),
        by_hashlib(placed=True),
    ),
)
