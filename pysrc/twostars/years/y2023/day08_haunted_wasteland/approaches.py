from itertools import islice

from twostars.progress import counted, listening
from twostars.spec import Approach

from .meta import IN_STEP
from .solution import Maps, part2, starts, walk


def in_step(maps: Maps) -> int:
    company = zip(*(walk(maps, start) for start in starts(maps)))
    with listening(None):
        length = part2(maps) + 1  # only so that a race can tell how far there is to go
    for step, nodes in enumerate(islice(counted(company, length), IN_STEP.most)):
        if all(node.endswith("Z") for node in nodes):
            return step
    raise IN_STEP.error()


APPROACHES = (
    Approach(
        "in-step",
        "Walk them all together",
        "O(ghosts × answer)",
        "Moves every ghost a step at a time. A real input needs some ten million million steps.",
        part2=in_step,
    ),
)
