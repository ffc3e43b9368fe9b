from collections.abc import Iterator

from twostars.lib.intervals import Span, merged
from twostars.limits import Limit
from twostars.progress import counted
from twostars.spec import Approach

IDS = Limit(100_000_000, "This approach looks at no more than {} IDs.")


def every_id(ranges: list[Span]) -> Iterator[str]:
    apart = merged(ranges)
    count = sum(ids.size for ids in apart)
    IDS.check(count)
    return counted((str(n) for low, high in apart for n in range(low, high + 1)), count)


def twice(ranges: list[Span]) -> int:
    return sum(
        int(digits) for digits in every_id(ranges) if digits[: len(digits) // 2] * 2 == digits
    )


def repeated(ranges: list[Span]) -> int:
    """A text is a repeat exactly if it is also some rotation of itself."""
    return sum(int(digits) for digits in every_id(ranges) if digits in (digits * 2)[1:-1])


APPROACHES = (
    Approach(
        "every-id",
        "Look at every ID",
        "O(IDs × digits)",
        "Writes out each ID of each range, and compares its digits.",
        twice,
        repeated,
    ),
)
