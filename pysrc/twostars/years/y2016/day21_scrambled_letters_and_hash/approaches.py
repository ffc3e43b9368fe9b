from functools import reduce
from itertools import permutations
from math import factorial

from twostars.progress import counted
from twostars.spec import Approach

from .solution import SCRAMBLED, Operation, check_fit, done


def every_password(operations: list[Operation]) -> str:
    check_fit(operations, len(SCRAMBLED))
    words = counted(map("".join, permutations(SCRAMBLED)), factorial(len(SCRAMBLED)))
    return next(word for word in words if reduce(done, operations, word) == SCRAMBLED)


APPROACHES = (
    Approach(
        "every-password",
        "Scramble every password",
        "O(8! × operations)",
        "Runs part 1 on each of the 40,320 orders of the letters, until one gives the right word.",
        part2=every_password,
    ),
)
