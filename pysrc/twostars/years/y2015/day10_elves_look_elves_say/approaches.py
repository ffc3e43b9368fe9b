import re

from twostars.progress import report
from twostars.spec import Approach

from .elements import say
from .meta import STRING
from .solution import censuses, length

STRETCH = re.compile(r".{0,20000}(.)\1*")  # ends where a run ends


def written_out(digits: str, *, rounds: int) -> int:
    lengths = list(map(length, censuses(digits, rounds)))  # only for the limit and the progress bar
    STRING.check(max(lengths))
    done, work = 0, sum(lengths[:-1])
    for _ in range(rounds):
        said = []
        for stretch in STRETCH.finditer(digits):
            said.append(say(stretch[0]))
            done += len(stretch[0])
            report(done, work)
        digits = "".join(said)
    return len(digits)


APPROACHES = (
    Approach(
        "string",
        "Write the string out",
        "O(1.3^rounds)",
        "Reads out every run of a string that grows by 30% a round.",
        written_out,
        written_out,
    ),
)
