from collections.abc import Iterator

from twostars.progress import counted, listening, tracked
from twostars.spec import Approach

from .meta import CALLS
from .solution import Onsen, arrangements


def calls(onsen: Onsen) -> Iterator[bool]:
    """Whether each call of the recursion finds its design complete."""
    waiting = list(onsen.designs)
    while waiting:
        rest = waiting.pop()
        yield not rest
        waiting += [rest[len(towel) :] for towel in onsen.towels if rest.startswith(towel)]


def recursion(onsen: Onsen) -> int:
    with listening(None):  # the quick way serves only to size the progress bar
        expected = sum(map(sum, arrangements(onsen)))
    total = 0
    for made, complete in enumerate(counted(calls(onsen), expected)):
        if made == CALLS.most:
            raise CALLS.error()
        total += complete
    return total


def memo(onsen: Onsen) -> int:
    known = {"": 1}
    for design in tracked(onsen.designs):
        for start in reversed(range(len(design))):
            if (rest := design[start:]) not in known:
                fitting = filter(rest.startswith, onsen.towels)
                known[rest] = sum(known[rest[len(towel) :]] for towel in fitting)
    return sum(known[design] for design in onsen.designs)


APPROACHES = (
    Approach(
        "recursion",
        "Lay out every arrangement",
        "O(arrangements × towels)",
        "Tries each towel at the front and goes on with the rest, remembering nothing.",
        part2=recursion,
    ),
    Approach(
        "memo",
        "Remember each rest",
        "O(stripes × towels)",
        "The same recursion, but each rest of a design is worked out once.",
        part2=memo,
    ),
)
