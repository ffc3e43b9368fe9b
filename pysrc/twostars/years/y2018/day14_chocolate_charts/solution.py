"""Chocolate Charts: make the recipes a byte each, and search each new batch for the digits.

No formula skips ahead, since the elves keep going back to the start of the board. The input stays
text, because a leading zero is part of what part 2 looks for. A search that outgrows the board
goes on in `trail.py`, which keeps only the scores that an elf can step on.
"""

from collections.abc import Iterator

from twostars.errors import TooLarge
from twostars.kernel import U8, Memory, kernel
from twostars.progress import chunks, report
from twostars.text import Text, lone_number

MOST_SKIPPED = 1_000_000_000
ROOMS = (1_000, 25_000_000)  # a search that outgrows one board starts on the next
BATCH = 500_000  # recipes


class Kitchen:
    """A scoreboard with room for some recipes, and the places of the two elves."""

    def __init__(self, memory: Memory, room: int):
        self.board = memory.array(U8, (3, 7), room + 1)  # the last step may make one too many
        self.made, self.elves = 2, (0, 1)

    def make(self, recipes: int) -> None:
        """Go on until the board holds at least so many."""
        self.made, first, second = combine(self.board, self.made, *self.elves, recipes)
        self.elves = first, second


def parse(text: Text) -> str:
    return lone_number.digits(text, "a number, such as 123456")


def part1(digits: str, *, scores: int = 10) -> str:
    skipped = recipes_to_skip(digits)
    with Memory() as memory:
        kitchen = Kitchen(memory, skipped + scores)
        for _, high in chunks(skipped + scores):
            kitchen.make(high)
        return "".join(map(str, kitchen.board[skipped : skipped + scores]))


def part2(digits: str, *, limit: int = 1_000_000_000) -> int:
    with Memory() as memory:
        sought = memory.array(U8, map(int, digits))
        pairs = memory.array(U8, (f"{pair:02}" in digits for pair in range(100)))
        for scores, offset, low, high in stretches(memory, limit, overlap=len(digits) - 1):
            if (place := find(scores, low, high, sought, pairs)) >= 0:
                return offset + place
            report(offset + high, limit)
    raise not_found(limit)


def stretches(memory: Memory, limit: int, overlap: int) -> Iterator[tuple[U8, int, int, int]]:
    """Each batch's array, the recipe that this starts with, and the batch's bounds in it."""
    batch = min(BATCH, limit // 32 + 1)
    for room in (min(room, limit) for room in ROOMS):
        kitchen = Kitchen(memory, room)
        for low in range(0, room, batch):
            kitchen.make(high := min(room, low + batch))
            yield kitchen.board, 0, max(0, low - overlap), high
        if room == limit:
            return
    from .trail import batches  # real inputs never need it

    for window, start, filled in batches(memory, limit, batch, overlap):
        yield window, start, 0, filled


def recipes_to_skip(digits: str, most: int = MOST_SKIPPED) -> int:
    if int(digits) > most:
        raise TooLarge(f"Part 1 would have to make more than {most:,} recipes, which is the limit.")
    return int(digits)


def not_found(limit: int) -> TooLarge:
    return TooLarge(
        f"The digits are not among the first {limit:,} scores, which is the limit of the search. "
        "They may come later, or never."
    )


@kernel
def find(board: U8, low: int, high: int, sought: U8, pairs: U8) -> int:
    """The first place between two bounds that holds all the sought scores, or -1.

    Two neighbouring scores are probed, as far apart as lets every match cover a probe. Few probes
    find one of the sought `pairs`, and only those are looked at closely.
    """
    length, probe = len(sought), low
    while probe + min(2, length) <= high:
        if length == 1 or pairs[10 * board[probe] + board[probe + 1]]:
            for start in range(max(low, probe + 1 - length), min(probe, high - length) + 1):
                same = 0
                while same < length and board[start + same] == sought[same]:
                    same += 1
                if same == length:
                    return start
        probe += max(1, length - 1)
    return -1


@kernel
def combine(board: U8, made: int, first: int, second: int, goal: int) -> tuple[int, int, int]:
    """Make recipes up to the goal, and return their count and where the elves are."""
    while made < goal:
        # The masks change no value: they show the compiler that these sums cannot overflow.
        made, first, second = made & 0x7FFFFFFF, first & 0x7FFFFFFF, second & 0x7FFFFFFF
        one, other = board[first], board[second]
        tens = (one + other + 6) >> 4  # a branch here would be mispredicted all the time
        board[made] = 1  # overwritten at once, unless the sum has two digits
        board[made + tens] = one + other - 10 * tens & 15
        made, first, second = made + tens + 1, first + one + 1, second + other + 1
        while first >= made:
            first -= made
        while second >= made:
            second -= made
    return made, first, second
