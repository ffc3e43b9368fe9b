"""Searches, as generators of the states that they settle: a solver and its trace share one.

Each reports progress and holds the limit on states. Where the search is the whole run, give its
`size`, the number of states to expect, and the progress is true.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from twostars.errors import NoAnswer
from twostars.limits import Limit
from twostars.progress import report

State = TypeVar("State", bound=Hashable)
STATES = Limit(5_000_000, "A search keeps at most {} states.")
_BURST = 4_096  # states between reports


class Step(NamedTuple, Generic[State]):
    state: State
    cost: int  # of the cheapest way to it
    # The state and cost before each state. Steps do not hold each other, since freeing a long chain
    # of objects overflows a browser's stack.
    trail: dict[State, tuple[State, int] | None]

    @property
    def before(self) -> "Step[State] | None":
        """The previous step on the cheapest way."""
        link = self.trail[self.state]
        return Step(*link, self.trail) if link else None

    def route(self) -> list[State]:
        """The states from a start to this one."""
        states = [self.state]
        while link := self.trail[states[-1]]:
            states.append(link[0])
        return states[::-1]


_new = tuple.__new__  # twice as quick as Step(...)


def breadth_first(
    starts: Iterable[State], onward: Callable[[State], Iterable[State]], size: int | None = None
) -> Iterator[Step[State]]:
    """Every state that can be reached, nearest first, where each move costs 1."""
    trail: dict[State, tuple[State, int] | None] = dict.fromkeys(starts)
    queue = [(start, 0) for start in trail]
    for settled, link in enumerate(queue, 1):
        here, cost = link
        yield _new(Step, (here, cost, trail))
        cost += 1
        for state in onward(here):
            if state not in trail:
                trail[state] = link
                queue.append((state, cost))
        if not settled % _BURST:
            _account(settled, len(trail), size)


def cheapest_first(
    starts: Iterable[State],
    onward: Callable[[State], Iterable[tuple[State, int]]],
    size: int | None = None,
    *,
    estimate: Callable[[State], int] | None = None,
) -> Iterator[Step[State]]:
    """Dijkstra's search: `onward` gives each next state with the move's cost, 0 or more.

    With an `estimate` of the cost still to come it is A*. No move may lower the estimate by more
    than the move costs.
    """
    best = dict.fromkeys(starts, 0)
    ticket, settled = count(0, -1), 0  # of equals the latest goes first, and states need no order
    trail: dict[State, tuple[State, int] | None] = dict.fromkeys(best)
    heap = sorted((estimate(s) if estimate else 0, next(ticket), (s, 0)) for s in best)
    while heap:
        here, paid = link = heappop(heap)[2]
        if paid > best[here]:
            continue
        yield _new(Step, (here, paid, trail))
        for state, toll in onward(here):
            cost = paid + toll
            if cost < best.get(state, cost + 1):
                best[state], trail[state] = cost, link
                rank = cost + estimate(state) if estimate else cost
                heappush(heap, (rank, next(ticket), (state, cost)))
        settled += 1
        if not settled % _BURST:
            _account(settled, len(best), size)


def first(steps: Iterable[Step[State]], goal: Callable[[State], bool], failure: str) -> Step[State]:
    """The first step that reaches a goal. If none does, the puzzle has no answer."""
    for step in steps:
        if goal(step[0]):
            return step
    raise NoAnswer(failure)


def costs(steps: Iterable[Step[State]]) -> dict[State, int]:
    """Run a search to its end: the cost of each state, in the order in which they were reached."""
    return {state: cost for state, cost, _ in steps}


def bottom_up(
    starts: Iterable[State],
    needs: Callable[[State], Iterable[State]],
    circle: Callable[[State], str],
) -> Iterator[State]:
    """Every state that the starts lead to, each after all that it `needs`.

    This is the order of a recursion with a memo, at any depth. If a state needs itself, the puzzle
    has no answer, for the reason that `circle` gives.
    """
    done: dict[State, bool] = {}
    path: list[State] = []
    waiting = [iter(starts)]
    while waiting:
        for state in waiting[-1]:
            if state not in done:
                done[state] = False
                path.append(state)
                waiting.append(iter(needs(state)))
                if not len(done) % _BURST:
                    _account(len(done), len(done), None)
                break
            if not done[state]:
                raise NoAnswer(circle(state))
        else:
            waiting.pop()
            if path:
                done[path[-1]] = True
                yield path.pop()


def _account(settled: int, kept: int, size: int | None) -> None:
    if kept > STATES.most:
        raise STATES.error()
    # Past its size a search creeps on toward the end, so that it can still be stopped.
    expected = size or STATES.most
    share = 0.95 * settled / expected if settled < expected else 1 - 0.05 * expected / settled
    report(int(share * 10**9), 10**9)
