"""Makes scores without keeping the board.

An elf that wraps round lands on one of the first ten recipes, and from each of those its steps
lead to recipe 23. So it only ever reads the first 23 scores and one trail from there on, which
holds about a fifth of the rest. Along the trail, an elf's next score is simply the next byte.
"""

from collections.abc import Iterator

from twostars.kernel import I64, U8, Memory, kernel

MERGED = 23  # the recipe at which the trail starts
_OPENING = MERGED + 10  # recipes that are made on a plain board: no step leaps this far
KEPT, NEXT, FIRST, SECOND = range(4)  # the trail's length, its next recipe, the elves' places on it


def batches(memory: Memory, recipes: int, size: int, overlap: int) -> Iterator[tuple[U8, int, int]]:
    """A window that slides along the board, with its first recipe and the number that it holds.

    Each batch begins with the last `overlap` scores of the one before.
    """
    board, elves = opening()
    places = [*range(MERGED + 1)]
    while (place := places[-1] + board[places[-1]] + 1) < len(board):
        places.append(place)
    window = memory.array(U8, board, len(board) + overlap + size + 1)
    trail = memory.array(U8, [board[at] for at in places], len(board) + recipes // 4 + size)
    state = memory.array(I64, [len(places), place, *map(places.index, elves)])
    start, filled = 0, len(board)
    while True:
        filled = extend(window, trail, state, start, filled, min(recipes - start, overlap + size))
        yield window, start, min(filled, recipes - start)
        if start + filled >= recipes:
            return
        start, filled = start + slide(window, filled, overlap), min(filled, overlap)


def opening() -> tuple[list[int], list[int]]:
    """A board that is long enough to have a trail, and the places of the elves."""
    board, elves = [3, 7], [0, 1]
    while len(board) < _OPENING:
        board += map(int, str(sum(board[elf] for elf in elves)))
        elves = [(elf + board[elf] + 1) % len(board) for elf in elves]
    return board, elves


@kernel
def extend(window: U8, trail: U8, state: I64, start: int, filled: int, goal: int) -> int:
    """Fill the window up to the goal, or one beyond, and say how far that was."""
    kept, ahead, first, second = state[KEPT], state[NEXT] - start, state[FIRST], state[SECOND]
    while filled < goal:
        steps = max(1, min(kept - 1 - max(first, second), goal - filled >> 1))
        steps = 1 if min(first, second) < MERGED else steps
        # The masks change no value: they show the compiler that these sums cannot overflow.
        for step in range(steps & 0xFFFFFFF):
            total = trail[(first & 0x7FFFFFFF) + step] + trail[(second & 0x7FFFFFFF) + step]
            tens, at = total + 6 >> 4, filled & 0x7FFFFFFF  # a branch would be mispredicted
            window[at] = 1  # overwritten at once, unless the sum has two digits
            window[at + tens] = total - 10 * tens & 15
            filled = at + tens + 1
        while ahead < filled:
            score = trail[kept & 0x7FFFFFFF] = window[ahead & 0x7FFFFFFF]
            kept, ahead = (kept & 0x7FFFFFFF) + 1, (ahead & 0x7FFFFFFF) + score + 1
        first += steps + trail[first] * (first < MERGED)
        second += steps + trail[second] * (second < MERGED)
        first = ahead - filled if first == kept else first
        second = ahead - filled if second == kept else second
    state[KEPT], state[NEXT], state[FIRST], state[SECOND] = kept, start + ahead, first, second
    return filled


@kernel
def slide(window: U8, filled: int, overlap: int) -> int:
    """Move the last scores to the front, and say how many were dropped."""
    dropped = max(0, filled - overlap)
    for index in range(filled - dropped):
        window[index] = window[dropped + index]
    return dropped
