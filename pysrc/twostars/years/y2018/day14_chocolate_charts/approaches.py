from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from twostars.limits import Limit
from twostars.progress import counted
from twostars.spec import Approach, Part

from .solution import not_found, recipes_to_skip
from .trail import MERGED

RECIPES = Limit(25_000_000, "This approach makes at most {} recipes.")


def whole_board() -> Iterator[int]:
    """Every score in order."""
    board, first, second = [3, 7], 0, 1
    yield from (3, 7)
    while True:
        for digit in str(board[first] + board[second]):
            board.append(int(digit))
            yield board[-1]
        first = (first + board[first] + 1) % len(board)
        second = (second + board[second] + 1) % len(board)


def one_trail() -> Iterator[int]:
    """Every score in order, keeping only those on the trail that both elves follow."""
    opening, trail, trail_end = [3, 7], bytearray(), MERGED
    made, places, steps = 2, [0, 1], [0, 0]  # steps are counted along the trail
    yield from (3, 7)
    while True:
        scores = [opening[at] if at < MERGED else trail[step] for at, step in zip(places, steps)]
        total = scores[0] + scores[1]
        for score in (1, total - 10) if total > 9 else (total,):
            if made < MERGED:
                opening.append(score)
            elif made == trail_end:
                trail.append(score)
                trail_end += score + 1
            made += 1
            yield score
        for elf in (0, 1):
            places[elf] = (places[elf] + scores[elf] + 1) % made
            steps[elf] = steps[elf] + 1 if places[elf] > MERGED else 0


def _parts(scoreboard: Callable[[], Iterator[int]]) -> tuple[Part, Part]:
    def part1(digits: str, *, scores: int) -> str:
        skipped = recipes_to_skip(digits, RECIPES)
        return "".join(map(str, islice(counted(scoreboard(), skipped + scores), skipped, None)))

    def part2(digits: str, *, limit: int) -> int:
        sought, limit = deque(map(int, digits)), min(limit, RECIPES.most)
        latest: deque[int] = deque(maxlen=len(sought))
        for made, score in enumerate(counted(scoreboard(), limit), 1):
            latest.append(score)
            if latest == sought:
                return made - len(sought)
        raise not_found(limit)

    return part1, part2


APPROACHES = (
    Approach(
        "growing-list",
        "A growing list",
        "O(recipes)",
        "Appends each score to a list, and compares the latest ones with the digits.",
        *_parts(whole_board),
    ),
    Approach(
        "one-trail",
        "Only the elves' trail",
        "O(recipes), in a fifth of the bytes",
        "Every lap soon joins one trail of recipes, so no other score needs to be kept.",
        *_parts(one_trail),
    ),
)
