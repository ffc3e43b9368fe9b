"""The longest hike, by deciding trail after trail whether it is taken.

The trails taken so far form strands. All that the later choices depend on is where the strands end,
so a state gives each junction's mate: itself if untouched, the far end of its strand, or DONE. The
start and the goal begin as mates, so a whole hike is a strand that closes with no other left over.
"""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.progress import tracked

from .meta import FRONTIER
from .trails import GOAL, START, Hike, Trail

DONE = 255
States = dict[bytes, tuple[int, int]]  # the best choice for each, as in a Hike


class Stage(NamedTuple):
    states: States
    finished: list[Hike]  # the hikes that this trail completes


def sweep(network: list[Trail]) -> Iterator[Stage]:
    last_trail = {end: number for number, trail in enumerate(network) for end in trail.ends}
    states: States = {bytes([GOAL, START, *range(2, len(last_trail) + 1)]): (0, 0)}
    for number, trail in enumerate(tracked(network)):
        (a, b), length = trail.ends, trail.steps
        choices, finished = list(states.items()), []
        for mates, (steps, taken) in states.items():
            longer = steps + length, taken | 1 << number
            far_a, far_b = mates[a], mates[b]
            if far_a == b:
                if sum(mate not in (at, DONE) for at, mate in enumerate(mates)) == 2:
                    finished.append(Hike(*longer))
            elif DONE not in (far_a, far_b):
                joined = bytearray(mates)
                joined[a] = joined[b] = DONE
                joined[far_a], joined[far_b] = far_b, far_a
                choices.append((bytes(joined), longer))
        states = _best(choices, [end for end in trail.ends if last_trail[end] == number])
        if len(states) > FRONTIER.most:
            raise FRONTIER.error()
        yield Stage(states, finished)


def _best(choices: list[tuple[bytes, tuple[int, int]]], passed: list[int]) -> States:
    """No strand may end at a junction whose trails are all decided."""
    states: States = {}
    for mates, choice in choices:
        for at in passed:
            if mates[at] == at:
                mates = mates.replace(bytes([at]), bytes([DONE]))
            elif mates[at] != DONE:
                break
        else:
            if choice >= states.get(mates, choice):
                states[mates] = choice
    return states
