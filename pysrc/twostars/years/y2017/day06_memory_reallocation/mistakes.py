from collections.abc import Callable

from twostars.lib.cycles import orbit, until_repeat
from twostars.spec import mistake

from .meta import KEPT
from .plainly import State, emptied
from .solution import part1, part2


def _cycles(banks: list[int], advance: Callable[[State], State]) -> int:
    history, _ = until_repeat(KEPT.over(orbit(tuple(banks), advance)))
    return len(history) - 1


@mistake(part=1)
def tie_goes_to_the_last(banks: list[int]) -> int:
    """You get this if the last of the fullest banks is emptied. A tie goes to the first."""
    return _cycles(
        banks, lambda state: emptied(state, len(state) - 1 - state[::-1].index(max(state)))
    )


@mistake(part=1)
def deals_to_itself_first(banks: list[int]) -> int:
    """You get this if the first block goes back into the emptied bank, not into the next."""
    return _cycles(banks, lambda state: emptied(state, state.index(max(state)), skip=0))


@mistake(part=2)
def start_for_length(banks: list[int]) -> int:
    """You get this if you give the cycle at which the loop begins, and not its length."""
    return part1(banks) - part2(banks)
