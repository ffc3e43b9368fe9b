"""The cheapest winning fight, spell by spell."""

from functools import partial
from itertools import pairwise

from twostars.frames import Item, Line, Panel, Trace, cells, series
from twostars.frames.ledgers import Ledger

from .duel import COSTS, Boss, Fight, after, castable
from .solution import cheapest_win


def trace(boss: Boss, part: int, *, hit_points: int, mana: int) -> Trace:
    toll, spent = part - 1, 0
    route = cheapest_win(boss, hit_points, mana, toll).route()
    ledger = Ledger("Spells", "Spell", "You", "Boss", "Mana", "Spent")
    for number, (before, fight) in enumerate(pairwise(route), 1):
        spell = next(s for s in castable(before) if after(before, s, boss.damage, toll) == fight)
        spent += COSTS[spell]
        outcome = (
            f"By your next choice you have {fight.you:,} hit points and the boss {fight.boss:,}"
        )
        yield ledger.step(
            f"You cast {spell}. {outcome if fight.boss > 0 else 'The boss falls'}.",
            [spell, fight.you, max(0, fight.boss), fight.mana, f"{spent:,}"],
            partial(_health, route, number),
            partial(_effects, fight),
        )
    yield ledger.end(f"No win costs less than these {spent:,} mana.", spent)


def _health(route: list[Fight], spells: int) -> Panel:
    past = list(enumerate(route[: spells + 1]))
    lines = [
        Line([(number, fight.you) for number, fight in past], "blue", "you"),
        Line([(number, max(0, fight.boss)) for number, fight in past], "hot", "the boss"),
    ]
    bounds = 0, 0, len(route) - 1, max(max(fight.you, fight.boss) for fight in route)
    return series("The fight", lines, axes=("spells cast", "hit points"), bounds=bounds)


def _effects(fight: Fight) -> Panel:
    timers = {"Shield": fight.shield, "Poison": fight.poison, "Recharge": fight.recharge}
    items: list[Item] = [(turns, "violet" if turns else "dim") for turns in timers.values()]
    return cells("Turns left", items, indices=timers)
