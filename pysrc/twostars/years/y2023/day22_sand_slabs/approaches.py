from collections.abc import Iterator

from twostars.progress import tracked
from twostars.spec import Approach

from .meta import DROPS
from .solution import Brick, landings


def falls(bricks: list[Brick]) -> Iterator[int]:
    """For each brick, how many others land elsewhere without it."""
    DROPS.check(len(bricks))
    levels = [landing.bottom for landing in landings(bricks)]
    for gone in tracked(range(len(bricks))):
        again = landings(bricks[:gone] + bricks[gone + 1 :])
        yield sum(new.bottom != old for new, old in zip(again, levels[:gone] + levels[gone + 1 :]))


APPROACHES = (
    Approach(
        "drop-again",
        "Drop the pile again",
        "O(bricks²)",
        "Takes out each brick in turn, lets all the others fall, and sees which have moved.",
        lambda snapshot: list(falls(snapshot.bricks)).count(0),
        lambda snapshot: sum(falls(snapshot.bricks)),
    ),
)
