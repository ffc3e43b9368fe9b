"""The scoreboard, a byte to a recipe, and the search of a stretch of it."""

from twostars.kernel import U8, Memory, kernel


class Kitchen:
    """A scoreboard with room for some recipes, and the places of the two elves."""

    def __init__(self, memory: Memory, room: int):
        self.board = memory.array(U8, (3, 7), room + 1)  # the last step may make one too many
        self.made, self.elves = 2, (0, 1)

    def make(self, recipes: int) -> None:
        """Go on until the board holds at least so many."""
        self.made, first, second = combine(self.board, self.made, *self.elves, recipes)
        self.elves = first, second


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
