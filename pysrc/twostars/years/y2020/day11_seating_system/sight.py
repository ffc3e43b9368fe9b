"""Counting, for every seat at once, the taken seats that it sees.

Looking in a direction is a shift. To look past floor, the people first slide over it.
"""

from collections.abc import Callable

from twostars.lib.bitboard import Board, add3

Counts = tuple[Board, Board, Board, Board]  # the binary digits of each seat's count, lowest first
View = Callable[[Board], Counts]  # from the taken seats to how many of them each seat sees


def at_least(counts: Counts, least: int) -> Board:
    """The cells whose count reaches `least`, comparing from its lowest 1 digit upwards."""
    lowest = (least & -least).bit_length() - 1
    reached = counts[lowest]
    for place in range(lowest + 1, 4):
        reached = reached & counts[place] if least >> place & 1 else reached | counts[place]
    return reached


def in_sight(floor: Board, stride: int) -> View:
    steps = (1, stride - 1, stride, stride + 1)
    lines = [(step, slides(floor, step)) for step in steps]

    def view(taken: Board) -> Counts:
        seen: list[Board] = []
        for step, leaps in lines:
            forwards = backwards = taken
            for leap, ends, starts in leaps:
                forwards |= forwards << leap & ends
                backwards |= backwards >> leap & starts
            seen += forwards << step, backwards >> step
        return total(*seen)

    return view


def slides(floor: Board, step: int) -> list[tuple[int, Board, Board]]:
    """Leaps of 1, 2, 4, ... steps, with the last and the first cells of such runs of floor."""
    leaps, leap, ends = [], step, floor
    while ends:
        leaps.append((leap, ends, ends >> leap - step))
        ends &= ends << leap
        leap *= 2
    return leaps


def total(*eight: Board) -> Counts:
    """How many of eight boards hold each cell."""
    (a, a_twos), (b, b_twos) = add3(*eight[:3]), add3(*eight[3:6])
    ones, carry = add3(a, b, eight[6] ^ eight[7])
    twos, fours = add3(a_twos, b_twos, eight[6] & eight[7])
    more = twos & carry
    return ones, twos ^ carry, fours ^ more, fours & more
