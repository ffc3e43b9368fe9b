from string import ascii_lowercase

from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Ids, the_only


def checksum(ids: Ids) -> int:
    def having(count: int) -> int:
        return sum(any(box.count(letter) == count for letter in ascii_lowercase) for box in ids)

    return having(2) * having(3)


def every_pair(ids: Ids) -> str:
    found = set()
    for box in tracked(ids):
        for other in ids:
            if box < other:
                common = "".join(a for a, b in zip(box, other) if a == b)
                if len(common) == len(box) - 1:
                    found.add(common)
        if len(found) > 1:
            break
    return the_only(found)


APPROACHES = (
    Approach(
        "every-pair",
        "Every pair",
        "O(n² × letters)",
        "Lays each ID against every other, letter by letter.",
        checksum,
        every_pair,
    ),
)
