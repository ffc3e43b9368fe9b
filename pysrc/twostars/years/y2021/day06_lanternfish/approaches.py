from twostars.lib.idioms import batches
from twostars.progress import report
from twostars.spec import Approach

from .meta import FISH
from .solution import censuses


def every_fish(timers: list[int], *, days: int) -> int:
    work = sum(map(sum, censuses(timers, days - 1)))  # only for the progress bar
    school, done = bytearray(timers), 0
    for _ in range(days):
        if len(school) > FISH.most:
            raise FISH.error()
        older = bytearray()
        for shoal in batches(school, 50_000):
            for timer in shoal:
                older.extend((timer - 1,) if timer else (6, 8))
            done += len(shoal)
            report(done, work)
        school = older
    return len(school)


APPROACHES = (
    Approach(
        "every-fish",
        "Keep every fish",
        "O(n × 1.09^days)",
        "Keeps a timer for each fish, in a list that doubles every eight days.",
        every_fish,
        every_fish,
    ),
)
