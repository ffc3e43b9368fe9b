from hashlib import md5

import pytest

from tests.support import Trial
from twostars import NoAnswer, solve


def arrivals(passcode):
    stack = [""]
    while stack:
        path = stack.pop()
        x, y = path.count("R") - path.count("L"), path.count("D") - path.count("U")
        if (x, y) == (3, 3):
            yield path
        elif 0 <= x < 4 and 0 <= y < 4:
            locks = md5((passcode + path).encode()).hexdigest()
            stack += [path + letter for letter, lock in zip("UDLR", locks) if lock > "a"]


TRIAL = Trial(
    lambda passcode: min(arrivals(passcode), key=len),
    lambda passcode: max(map(len, arrivals(passcode))),
    sizes=(3,),
)


@pytest.mark.parametrize("part", [1, 2])
def test_locked_doors_leave_no_answer(part):
    assert not list(arrivals("a"))
    with pytest.raises(NoAnswer, match="locked doors"):
        solve("2016/17", part, "a")
