"""Dijkstra's search as a kernel. A state is 2 × cell, plus 1 if the next run is north or south."""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import I32, U8, Memory, kernel
from twostars.kernel.heap import Heap, pop, push
from twostars.lib.grids import Grid
from twostars.progress import chunks

NEVER = 2**31 - 1
BURST = 10_000  # the most states that one call settles


class Search(NamedTuple):
    blocks: U8
    stride: int
    shortest: int
    longest: int
    losses: I32  # the least known for each state
    before: I32  # the state that it was reached from


def search(memory: Memory, city: Grid, shortest: int, longest: int) -> tuple[Search, int]:
    """Run until the factory is settled, and give the state in which it was."""
    states, start = 2 * len(city), city.cell((0, 0))
    factory = city.cell((city.width - 1, city.height - 1))
    losses, before = memory.array(I32, [NEVER] * states), memory.zeros(I32, states)
    found = Search(memory.array(U8, city.encode()), city.stride, shortest, longest, losses, before)
    queue = Heap.empty(memory, 2)
    for state in (2 * start, 2 * start + 1):
        losses[state] = 0
        push(queue, 0, state)
    for low, high in chunks(states):
        for done in range(low, high, BURST):
            count = min(BURST, high - done)
            queue = queue.with_room(memory, 2 * longest * count)
            if goal := settle(found, queue, count, factory):
                return found, goal
    raise NoAnswer(
        f"No route in straight runs of {shortest} to {longest} blocks ends at the factory."
    )


@kernel
def settle(found: Search, queue: Heap, count: int, factory: int) -> int:
    """Settle up to `count` states. The factory's state, if it is among them, or else 0."""
    blocks, stride, shortest, longest, losses, before = found
    while count and queue.size[0]:
        loss, state = pop(queue)
        if loss > losses[state]:
            continue
        if state >> 1 == factory:
            return state
        count -= 1
        forward = stride if state & 1 else 1
        for step in (forward, -forward):
            at, total = state >> 1, loss
            for length in range(1, longest + 1):
                at += step
                if blocks[at] == ord("\n"):
                    break
                total += blocks[at] - ord("0")
                turned = 2 * at + 1 - (state & 1)
                if length >= shortest and total < losses[turned]:
                    losses[turned], before[turned] = total, state
                    push(queue, total, turned)
    return 0
