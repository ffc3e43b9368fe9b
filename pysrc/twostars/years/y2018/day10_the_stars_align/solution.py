"""The Stars Align: the sky's height falls and then rises, so bisect for the second it is least.

The message is the readable picture at that second or near it. Where nothing can be read, a sky
that shrinks to a few rows at one moment is taken to show unknown letters, and the picture is given.
"""

from collections.abc import Callable

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import tracked
from twostars.spec import Drawn
from twostars.text import Text

from .font import TALLEST, UNKNOWN, read

Star = tuple[int, ...]  # x, y, and the velocity along each
MOST_STARS, MOST_DIGITS = 20_000, 30
MOST_ROWS, MOST_COLUMNS = 32, 4_000  # of a picture that may be a message
NEAR = 100  # seconds


def parse(text: Text) -> list[Star]:
    text.at_most(MOST_STARS, "points")
    pair = r" ?=? ?< ?([-+]?\d+) ?, ?([-+]?\d+) ?>"
    stars = text.integer_records(
        f"pos(?:ition)?{pair},? ?vel(?:ocity)?{pair}",
        "a point such as “position=<40, -25> velocity=<-4, 3>”",
    )
    if max(max(map(max, stars)), -min(map(min, stars))) >= 10**MOST_DIGITS:
        raise TooLarge(f"A number has more than {MOST_DIGITS} digits.")
    return stars


def part1(stars: list[Star]) -> Drawn:
    return spelled(*message(stars, tightest(stars)))


def part2(stars: list[Star]) -> int:
    second, _ = message(stars, tightest(stars))
    return second


def measure(stars: list[Star]) -> Callable[[int], tuple[int, int]]:
    """The sky's height and width at any second. Of stars that move alike, two are outermost."""
    axes = []
    for axis in (1, 0):
        moves = sorted([(star[axis + 2], star[axis]) for star in stars])
        axes.append([*dict(moves).items(), *dict(reversed(moves)).items()])

    def extent(second: int) -> tuple[int, int]:
        ys, xs = ([place + speed * second for speed, place in outer] for outer in axes)
        return max(ys) - min(ys) + 1, max(xs) - min(xs) + 1

    return extent


def tightest(stars: list[Star]) -> int:
    """The first second at which the sky is lowest, and among those narrowest."""
    extent = measure(stars)
    low, high = 0, 2 * max(extent(0))
    while low < high:
        middle = (low + high) // 2
        if extent(middle + 1) < extent(middle):
            low = middle + 1
        else:
            high = middle
    return low


def message(stars: list[Star], tight: int) -> tuple[int, list[str]]:
    """When the message appears, and its picture."""
    extent = measure(stars)
    height, width = extent(tight)
    first = last = tight
    while first > max(0, tight - NEAR) and extent(first - 1)[0] <= TALLEST:
        first -= 1
    while last < tight + NEAR and extent(last + 1)[0] <= TALLEST:
        last += 1
    readable: dict[str, tuple[int, list[str]]] = {}
    for second in tracked(range(first, last + 1)):
        if height <= TALLEST and extent(second)[1] <= MOST_COLUMNS:
            rows = picture(stars, second)
            readable.setdefault(read(rows), (second, rows))
    words = [word for word in readable if UNKNOWN not in word]
    if len(words) > 1:
        raise NoAnswer(f"The points spell more than one message: {words[0]}, then {words[1]}.")
    if words:
        return readable[words[0]]
    if height > MOST_ROWS or width > MOST_COLUMNS:
        raise NoAnswer(
            f"The points never gather into a message. They are closest at second {tight:,}, "
            f"and even then fill {width:,} columns and {height:,} rows."
        )
    rows = picture(stars, tight)
    if extent(tight - 1) < (height, width) or extent(tight + 1) == (height, width):
        raise NoAnswer(
            "The points spell no known letters, and there is no one second at which they close in.",
            picture="\n".join(rows),
        )
    return tight, rows


def picture(stars: list[Star], second: int) -> list[str]:
    xs = [x + dx * second for x, _, dx, _ in stars]
    ys = [y + dy * second for _, y, _, dy in stars]
    left, top, width = min(xs), min(ys), max(xs) - min(xs) + 1
    rows = [["."] * width for _ in range(max(ys) - top + 1)]
    for x, y in zip(xs, ys):
        rows[y - top][x - left] = "#"
    return list(map("".join, rows))


def spelled(second: int, rows: list[str]) -> Drawn:
    letters = read(rows)
    if UNKNOWN in letters:
        raise NoAnswer(
            f"The picture at second {second:,} holds shapes that are not known letters"
            + (f" ({letters})" if letters.strip(UNKNOWN) else "")
            + ". Read the message from the picture.",
            picture="\n".join(rows),
        )
    return Drawn(letters, "\n".join(rows))
