from collections import Counter

from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import practice, wins


@mistake(part=1)
def turns_for_rolls(starts: list[int], *, goal: int) -> int:
    """You get this if you count turns, where each turn rolls the die three times."""
    final = last(practice(starts, goal))
    return final.rolls // 3 * min(final.scores)


@mistake(part=2)
def totals_counted_once(starts: list[int], *, dirac_goal: int) -> int:
    """You get this if each total of three rolls makes one universe. Most come in several ways."""
    return max(last(wins(starts, dirac_goal, Counter(range(3, 10)))))


@mistake(part=2)
def one_roll_a_turn(starts: list[int], *, dirac_goal: int) -> int:
    """You get this if the Dirac die is rolled once a turn. A turn is still three rolls."""
    return max(last(wins(starts, dirac_goal, Counter([1, 2, 3]))))
