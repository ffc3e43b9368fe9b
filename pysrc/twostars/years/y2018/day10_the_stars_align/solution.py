"""The Stars Align: the sky's height falls and then rises, so bisect for the second it is least.

The message is the readable picture at that second or near it. Where nothing can be read, a sky
that shrinks to a few rows at one moment is taken to show unknown letters, and the picture is given.
"""

from twostars.errors import NoAnswer
from twostars.lib.letters import UNKNOWN, read, spelled
from twostars.progress import tracked
from twostars.spec import Drawn
from twostars.text import Text

from .meta import DIGITS, STARS
from .sky import Sky, Star

TALLEST = 10  # rows of a letter
MOST_ROWS, MOST_COLUMNS = 32, 4_000  # of a picture that may be a message
NEAR = 100  # seconds


def parse(text: Text) -> list[Star]:
    STARS.check(len(text))
    pair = r" ?=? ?< ?([-+]?\d+) ?, ?([-+]?\d+) ?>"
    stars = text.integer_records(
        f"pos(?:ition)?{pair},? ?vel(?:ocity)?{pair}",
        "a point such as “position=<40, -25> velocity=<-4, 3>”",
    )
    largest = max(max(map(max, stars)), -min(map(min, stars)))
    DIGITS.check(len(str(largest)))
    return stars


def part1(stars: list[Star]) -> Drawn:
    return spelled(Sky(stars).rows(part2(stars)))


def part2(stars: list[Star]) -> int:
    sky = Sky(stars)
    return message_time(sky, sky.tightest())


def message_time(sky: Sky, tight: int) -> int:
    words = readable(sky, tight)
    if len(words) > 1:
        first, second, *_ = words
        raise NoAnswer(f"The points spell more than one message: {first}, then {second}.")
    if words:
        return min(words.values())
    height, width = extent = sky.extent(tight)
    if height > MOST_ROWS or width > MOST_COLUMNS:
        raise NoAnswer(
            f"The points never gather into a message. They are closest at second {tight:,}, "
            f"and even then fill {width:,} columns and {height:,} rows."
        )
    if sky.extent(tight - 1) < extent or sky.extent(tight + 1) == extent:
        raise NoAnswer(
            "The points spell no known letters, and there is no one second at which they close in.",
            picture="\n".join(sky.rows(tight)),
        )
    return tight


def readable(sky: Sky, tight: int) -> dict[str, int]:
    """The words that show while the sky is low enough, each with its first second."""
    first = last = tight
    while first > max(0, tight - NEAR) and sky.extent(first - 1)[0] <= TALLEST:
        first -= 1
    while last < tight + NEAR and sky.extent(last + 1)[0] <= TALLEST:
        last += 1
    words: dict[str, int] = {}
    for second in tracked(range(first, last + 1)):
        height, width = sky.extent(second)
        if height <= TALLEST and width <= MOST_COLUMNS:
            words.setdefault(read(sky.rows(second)), second)
    return {word: second for word, second in words.items() if UNKNOWN not in word}
