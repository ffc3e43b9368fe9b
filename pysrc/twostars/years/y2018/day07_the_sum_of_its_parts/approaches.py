from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Rule, deadlock, duration, needs


def order(rules: list[Rule]) -> str:
    waiting, done = needs(rules), ""
    while waiting:
        ready = [step for step in waiting if all(before in done for before in waiting[step])]
        if not ready:
            raise deadlock(waiting)
        done += min(ready)
        del waiting[min(ready)]
    return done


def second_by_second(rules: list[Rule], *, workers: int, base_seconds: int) -> int:
    waiting = needs(rules)
    left: dict[str, int] = {}  # the seconds that each step in hand still takes
    longest = sum(duration(step, base_seconds) for step in waiting)
    for second in tracked(range(longest)):
        for step in sorted(waiting):
            if len(left) < workers and waiting[step].isdisjoint([*waiting, *left]):
                left[step] = duration(step, base_seconds)
                del waiting[step]
        if not left:
            break
        left = {step: seconds - 1 for step, seconds in left.items() if seconds > 1}
        if not left and not waiting:
            return second + 1
    raise deadlock(waiting)


APPROACHES = (
    Approach(
        "every-second",
        "Second by second",
        "O(seconds × steps²)",
        "Ticks the clock, and at each tick gives idle workers whatever is ready.",
        order,
        second_by_second,
    ),
)
