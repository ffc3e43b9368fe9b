from twostars.progress import tracked
from twostars.spec import Approach

from .solution import no_marker


def every_window(signal: str, *, length: int) -> int:
    for end in tracked(range(length, len(signal) + 1)):
        if len(set(signal[end - length : end])) == length:
            return end
    raise no_marker(length)


APPROACHES = (
    Approach(
        "every-window",
        "A set for each window",
        "O(n × length)",
        "Builds a new set at each place, though all but one of its letters were in the last.",
        every_window,
        every_window,
    ),
)
