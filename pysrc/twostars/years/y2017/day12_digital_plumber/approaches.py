from twostars.progress import report
from twostars.spec import Approach

from .solution import Pipes, place_of_zero


def swept(pipes: Pipes, start: int, done: int) -> set[int]:
    group, size = {start}, 0
    while len(group) > size:
        size = len(group)
        for program, others in pipes.items():
            if program in group or not group.isdisjoint(others):
                group.update([program, *others])
        report(done + len(group), len(pipes))
    return group


def sweep_for_zero(pipes: Pipes) -> int:
    place_of_zero(pipes)
    return len(swept(pipes, 0, 0))


def sweep_for_each(pipes: Pipes) -> int:
    seen: set[int] = set()
    count = 0
    for program in pipes:
        if program not in seen:
            seen |= swept(pipes, program, len(seen))
            count += 1
    return count


APPROACHES = (
    Approach(
        "sweep",
        "Sweep until nothing changes",
        "O(pipes × programs)",
        "Reads the whole list again and again, adding whatever touches the group.",
        sweep_for_zero,
        sweep_for_each,
    ),
)
