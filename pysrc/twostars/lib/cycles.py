"""Where a sequence of states repeats, given that each state depends on the last alone."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from twostars.limits import Limit

State = TypeVar("State")


class Cycle(NamedTuple):
    """From step `start` on, every state comes again `period` steps later."""

    start: int
    period: int

    def fold(self, step: int) -> tuple[int, int]:
        """The whole laps that a step lies ahead of its twin in the first lap, and that twin."""
        laps = max(0, step - self.start) // self.period
        return laps, step - laps * self.period


def orbit(state: State, advance: Callable[[State], State]) -> Iterator[State]:
    """The state and all that follow it, without end."""
    while True:
        yield state
        state = advance(state)


def until_repeat(
    states: Iterable[State], key: Callable[[State], Hashable] | None = None
) -> tuple[list[State], Cycle | None]:
    """The states up to and including the first repeat, and its cycle; None if they run out first.

    States are compared by `key`, if there is one. All are kept, so bound `states` to bound memory.
    """
    history: list[State] = []
    first_seen: dict[object, int] = {}
    for step, state in enumerate(states):
        history.append(state)
        start = first_seen.setdefault(key(state) if key else state, step)
        if start != step:
            return history, Cycle(start, step - start)
    return history, None


def state_at(
    step: int,
    states: Iterable[State],
    limit: Limit,
    key: Callable[[State], Hashable] | None = None,
) -> State:
    """The state at a step, however far off, if that step or a repeat comes within the limit."""
    needed = (state for _, state in zip(range(step + 1), states))
    history, cycle = until_repeat(limit.over(needed), key)
    return history[cycle.fold(step)[1] if cycle else step]
