from twostars.lib.cycles import Cycle, until_repeat
from twostars.progress import report, share
from twostars.spec import Approach

from .meta import KEPT
from .plainly import State, states
from .solution import part1


def in_a_list(banks: list[int]) -> Cycle:
    with share(0, 0):
        cycles = part1(banks)  # only for the progress bar
    KEPT.check(cycles)
    seen: list[State] = []
    for state in states(banks):
        if state in seen:
            break
        seen.append(state)
        report(len(seen) ** 2, cycles**2)
    return Cycle(seen.index(state), len(seen) - seen.index(state))


def in_a_dict(banks: list[int]) -> Cycle:
    _, cycle = until_repeat(KEPT.over(states(banks)))
    assert cycle  # the states never run out
    return cycle


APPROACHES = (
    Approach(
        "list",
        "Every state in a list",
        "O(cycles²)",
        "Compares each new state with all the earlier ones.",
        lambda banks: sum(in_a_list(banks)),
        lambda banks: in_a_list(banks).period,
    ),
    Approach(
        "dict",
        "Every state in a dict",
        "O(cycles × banks)",
        "A dict tells in one look-up whether a state has come before, and when.",
        lambda banks: sum(in_a_dict(banks)),
        lambda banks: in_a_dict(banks).period,
    ),
)
