from collections import Counter, deque
from collections.abc import Callable

from twostars.kernel import I64, U32, Memory, kernel
from twostars.limits import Limit
from twostars.progress import chunks, report, tracked
from twostars.spec import Approach, Part

from .blocks import first_block, scorers
from .solution import Game

OBJECTS = Limit(10_000_000, "This approach holds at most {} marbles.")
ON_TAPE = OBJECTS._replace(most=100_000_000)
TURN = 400  # the rest of a turn takes about as long as shifting so many marbles


def list_insertion(players: int, last: int) -> int:
    circle, current, scores = [0], 0, Counter[int]()
    work = TURN * last + shifts(last)
    for marble in range(1, last + 1):
        if marble % 23:
            current = (current + 1) % len(circle) + 1
            circle.insert(current, marble)
        else:
            current = (current - 7) % len(circle)
            scores[marble % players] += marble + circle.pop(current)
        if marble % 256 == 0:
            report(TURN * marble + shifts(marble), work)
    return max(scores.values(), default=0)


def shifts(turns: int) -> int:
    """About how many marbles the list shifts in so many turns: each shifts all that lie ahead.

    In 23 turns the circle gains 21 marbles, and those ahead fall by 16 until a new lap begins.
    """
    blocks, ahead, total = turns / 23, 3.0, 0.0
    while blocks > 0:
        lap = min(blocks, ahead / 16)
        total += 23 * lap * (ahead - 8 * lap)
        blocks -= lap
        ahead += 21 * lap
    return int(total)


def linked_list(players: int, last: int) -> int:
    """Each marble's links are kept under its number."""
    after, before = [0] * (last + 1), [0] * (last + 1)
    current, scores = 0, Counter[int]()
    for marble in tracked(range(1, last + 1)):
        if marble % 23:
            left = before[marble] = after[current]
            right = after[marble] = after[left]
            current = after[left] = before[right] = marble
        else:
            for _ in range(7):
                current = before[current]
            scores[marble % players] += marble + current
            left, current = before[current], after[current]
            after[left], before[current] = current, left
    return max(scores.values(), default=0)


def rotated_deque(players: int, last: int) -> int:
    """The current marble is kept at the right end."""
    circle, scores = deque([0]), Counter[int]()
    for marble in tracked(range(1, last + 1)):
        if marble % 23:
            circle.rotate(-1)
            circle.append(marble)
        else:
            circle.rotate(7)
            scores[marble % players] += marble + circle.pop()
            circle.rotate(-1)
    return max(scores.values(), default=0)


def append_only(players: int, last: int) -> int:
    blocks = last // 23
    with Memory() as memory:
        scores = memory.zeros(I64, scorers(players, last))
        scores[0], circle = first_block()
        tape = memory.array(U32, circle, 16 * blocks + 64)
        for low, high in chunks(blocks, 1):
            play_blocks(scores, tape, low, high)
        return max(scores[:]) if blocks else 0


@kernel
def play_blocks(scores: I64, tape: U32, low: int, high: int) -> None:
    """The queue's front moves on by 16 a block and its end by 37, until the tape is full."""
    for block in range(low, high):
        front, end, marble = 16 * block - 16, 37 * block - 15, 23 * block + 1
        scores[block % len(scores)] += marble + 22 + tape[front + 18]
        if end + 37 <= len(tape):
            for turn in range(18):
                tape[end + 2 * turn] = tape[front + turn]
                tape[end + 2 * turn + 1] = marble + turn
            tape[end + 36] = marble + 18
            for turn in range(3):
                tape[front + 16 + 2 * turn] = tape[front + 19 + turn]
                tape[front + 17 + 2 * turn] = marble + 19 + turn


def _parts(high_score: Callable[[int, int], int], limit: Limit = OBJECTS) -> tuple[Part, Part]:
    def play(game: Game, *, factor: int = 1) -> int:
        limit.check(game.last * factor)
        return high_score(game.players, game.last * factor)

    return play, play


APPROACHES = (
    Approach(
        "list-insertion",
        "List insertion",
        "O(marbles²)",
        "Every insertion shifts the rest of the list along by one.",
        *_parts(list_insertion),
    ),
    Approach(
        "linked-list",
        "Circular doubly linked list",
        "O(marbles)",
        "Each marble knows its two neighbours, so a turn changes four links at most.",
        *_parts(linked_list),
    ),
    Approach(
        "deque",
        "Deque",
        "O(marbles)",
        "Turns the circle in place of walking round it, so that all the work is at one end.",
        *_parts(rotated_deque),
    ),
    Approach(
        "append-only",
        "Append-only blocks",
        "O(marbles)",
        "Writes 23 turns at a time to the end of an array, only as far as the scores will read.",
        *_parts(append_only, ON_TAPE),
        kernel=True,
    ),
)
