"""Dijkstra's search, in which a state is 4 × its cell + its facing, clockwise from north."""

from collections.abc import Sequence

from twostars.kernel import I32, U8, Memory, kernel
from twostars.kernel.heap import Heap, pop, push
from twostars.lib.grids import Grid

TURN = 1_000
NEVER = 2**31 - 1
EAST = 1


def lowest_scores(maze: Grid) -> Sequence[int]:
    """For each state, from the start; NEVER where there is no way."""
    with Memory() as memory:
        cells, steps = memory.array(U8, maze.encode()), memory.array(I32, maze.sides)
        scores = memory.zeros(I32, 4 * len(maze))
        queue = Heap.empty(memory, 12 * (maze.count(".") + 2))  # three moves lead to a state
        search(cells, steps, scores, queue, 4 * maze.index("S") + EAST)
        return scores[:]


@kernel
def search(cells: U8, steps: I32, scores: I32, queue: Heap, start: int) -> None:
    for state in range(len(scores)):
        scores[state] = NEVER
    offer(scores, queue, start, 0)
    while queue.size[0]:
        score, state = pop(queue)
        if score == scores[state]:
            cell, facing = state >> 2, state & 3
            ahead = cell + steps[facing]
            if cells[ahead] not in (ord("#"), ord("\n")):
                offer(scores, queue, 4 * ahead + facing, score + 1)
            offer(scores, queue, 4 * cell + (facing + 1) % 4, score + TURN)
            offer(scores, queue, 4 * cell + (facing + 3) % 4, score + TURN)


@kernel
def offer(scores: I32, queue: Heap, state: int, score: int) -> None:
    if score < scores[state]:
        scores[state] = score
        push(queue, score, state)
