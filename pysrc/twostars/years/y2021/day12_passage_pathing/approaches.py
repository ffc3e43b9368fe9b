from collections.abc import Iterator

from twostars.spec import Approach

from .meta import MOVES
from .solution import Caves


def walks(caves: Caves, again: bool) -> Iterator[list[str]]:
    """Every path from the start, finished or not, depth first."""
    stack = [(["start"], again)]
    while stack:
        path, spare = stack.pop()
        yield path
        for near in caves[path[-1]] if path[-1] != "end" else ():
            repeat = near.islower() and near in path
            if near != "start" and (spare or not repeat):
                stack.append(([*path, near], spare and not repeat))


def finished(caves: Caves, again: bool) -> int:
    return sum(path[-1] == "end" for path in MOVES.over(walks(caves, again)))


APPROACHES = (
    Approach(
        "every-path",
        "Walk every path",
        "O(paths)",
        "Follows each path to its end, depth first.",
        lambda caves: finished(caves, again=False),
        lambda caves: finished(caves, again=True),
    ),
)
