"""The sum over each cube's 3 × 3 × ... × 3 block, taken one axis at a time."""

from twostars.lib.bitboard import Board, add3

Place = tuple[int, ...]  # distances from the first slice, along the extra axes, in rising order
Count = tuple[Board, Board, Board]  # the binary digits of a count that stops at 7

MIRRORED = {0: (0, 1), 1: (0, 0, 1, 2)}  # the slices that count these: 0 has 1 on both sides


def square_sum(board: Board, stride: int) -> Count:
    ones, twos = add3(board, board << 1, board << 2)
    low = add3(ones, ones << stride, ones << 2 * stride)
    high = add3(twos, twos << stride, twos << 2 * stride)
    return plus((*low, 0), (0, *high))


def summed_along(axis: int, sums: dict[Place, Count]) -> dict[Place, Count]:
    """Add each slice to its neighbours along one more axis.

    A place lists the axes that are summed, then the others, each run in rising order. The others
    are still interchangeable, so any of them may be the next. Only sorted places are wanted in
    the end, which leaves out all but a few moves.
    """
    wider: dict[Place, Count] = {}
    for place, count in sums.items():
        done, rest = place[:axis], place[axis:]
        least = done[-1] if done else 0
        for distance in {rest[0], rest[0] + 1, rest[0] + 2}.intersection(rest):
            index = rest.index(distance)
            others = rest[:index] + rest[index + 1 :]
            most = others[0] + 1 if others else distance + 1
            for to in MIRRORED.get(distance) or (distance - 1, distance, distance + 1):
                if least <= to <= most:
                    target = (*done, to, *others)
                    wider[target] = plus(wider[target], count) if target in wider else count
    return wider


def plus(a: Count, b: Count) -> Count:
    twos, carry = add3(a[1], b[1], a[0] & b[0])
    fours, over = add3(a[2], b[2], carry)
    return a[0] ^ b[0] | over, twos | over, fours | over
