from collections.abc import Callable, Iterable, Iterator

from twostars.lib.search import cheapest_first
from twostars.spec import mistake

from .duel import COSTS, Boss, Fight, after, castable
from .solution import cheapest_win, first_win, least_mana

_TURN = 10**6  # outweighs any mana


def _cheapest(
    boss: Boss, start: Fight, spells: Callable[[Fight], Iterable[str]], each_turn: int = 0
) -> int:
    def onward(fight: Fight) -> Iterator[tuple[Fight, int]]:
        for spell in spells(fight) if fight.you > 0 else ():
            yield after(fight, spell, boss.damage, 0), COSTS[spell] + each_turn

    return first_win(cheapest_first([start], onward, estimate=least_mana)).cost % _TURN


@mistake(part=1)
def quickest_win(boss: Boss, *, hit_points: int, mana: int) -> int:
    """You get this if the search stops at the fewest turns that win. More may cost less."""
    return _cheapest(boss, Fight(hit_points, mana, boss.hit_points), castable, _TURN)


@mistake(part=1)
def mana_on_credit(boss: Boss, *, hit_points: int, mana: int) -> int:
    """You get this if a spell can be cast without the mana for it."""
    start = Fight(hit_points, mana, boss.hit_points)
    return _cheapest(boss, start, lambda fight: castable(fight._replace(mana=_TURN)))


@mistake(part=2)
def toll_on_both_turns(boss: Boss, *, hit_points: int, mana: int) -> int:
    """You get this if the hit point is lost on the boss's turns as well as on yours."""
    return cheapest_win(boss, hit_points + 1, mana, toll=2).cost


@mistake(part=2)
def no_toll_at_first(boss: Boss, *, hit_points: int, mana: int) -> int:
    """You get this if no hit point is lost on your very first turn."""
    return cheapest_win(boss, hit_points + 1, mana, toll=1).cost
