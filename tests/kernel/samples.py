"""Kernels as a puzzle would write them. They need no test library, so a browser runs them too."""

from typing import NamedTuple

from twostars.errors import NoAnswer
from twostars.kernel import U8, Memory, kernel, rotate
from twostars.kernel.heap import Heap, pop, push
from twostars.kernel.routine import MAX_DEPTH
from twostars.kernel.table import Table, get, put

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
TURNS = (7, 12, -17, 22)
LONG = tuple(range(64))
MASK = 2**63 - 1


class Maze(NamedTuple):
    cells: U8
    width: int


class Search(NamedTuple):
    maze: Maze
    queue: Heap
    costs: Table


@kernel
def cheapest(search: Search, start: int) -> int:
    (cells, width), queue, costs = search
    push(queue, 0, start)
    while queue.size[0]:
        cost, at = pop(queue)
        if cells[at] == ord("0"):
            return cost
        for dx, dy in STEPS:
            near = at + dx + dy * width
            total = cost + cells[near] - ord("0")
            if cells[near] != ord("#") and total < get(costs, near, total + 1):
                put(costs, near, total)
                push(queue, total, near)
    raise NoAnswer("No way leads out.")


@kernel
def mixed(state: int, rounds: int) -> int:
    for index in range(rounds):
        state = state * 6364136223846793005 + 1442695040888963407 & MASK
        state ^= rotate(state, TURNS[index % len(TURNS)], 32)
    return state


@kernel
def even(number: int) -> bool:
    return number == 0 or odd(number - 1)


@kernel
def odd(number: int) -> bool:
    return number != 0 and even(number - 1)


@kernel
def flood(cells: U8, at: int) -> int:
    cells[at] = 1
    return flood(cells, at - 1) + 1 if at else 0


@kernel
def bulky(number: int) -> int:
    """Endless, and with so many locals that an engine's stack may end before the bound."""
    for a in LONG:
        for b in (1, 2, 3, 4, 5, 6):
            number = (number + a) // b
    return bulky(number) + 1


def outcome(function, *arguments):
    try:
        return int(function(*arguments))
    except Exception as error:
        return type(error).__name__


def through(rows, capacity):
    with Memory() as memory:
        maze = Maze(memory.array(U8, "".join(rows).encode()), len(rows[0]))
        search = Search(maze, Heap.empty(memory, capacity), Table.empty(memory, capacity))
        return cheapest(search, maze.width + 1)


def outcomes():
    rows = ["#####", "#191#", "#120#", "#####"]
    closed = [row.replace("0", "#") for row in rows]
    found = [outcome(through, *given) for given in [(rows, 9), (closed, 9), (rows, 1)]]
    found += [outcome(even, n) for n in (MAX_DEPTH, MAX_DEPTH + 1, -1, 7)]
    return [*found, outcome(bulky, 1), str(mixed(1, 100))]
