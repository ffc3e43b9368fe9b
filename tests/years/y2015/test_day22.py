from math import inf

from tests.support import Trial
from twostars.years.y2015.day22_wizard_simulator_20xx.duel import Boss
from twostars.years.y2015.day22_wizard_simulator_20xx.generate import rarity

SPELLS = {"missile": 53, "drain": 73, "shield": 113, "poison": 173, "recharge": 229}
LASTS = {"shield": 6, "poison": 6, "recharge": 5}


def every_fight(foe, hit_points, mana, hard):
    def turn(yours, you, mana, boss, effects, budget):
        you -= hard and yours
        if you <= 0 or budget < 0:
            return inf
        active = dict(effects)
        boss -= 3 * ("poison" in active)
        mana += 101 * ("recharge" in active)
        effects = tuple((name, left - 1) for name, left in effects if left > 1)
        if boss <= 0:
            return 0
        if not yours:
            blow = max(1, foe.damage - 7 * ("shield" in active))
            return turn(True, you - blow, mana, boss, effects, budget)
        best = inf
        for name, cost in SPELLS.items():
            if cost <= mana and name not in dict(effects):
                begun = ((name, LASTS[name]),) if name in LASTS else ()
                harm, healed = {"missile": (4, 0), "drain": (2, 2)}.get(name, (0, 0))
                left = min(budget, best) - cost
                rest = turn(False, you + healed, mana - cost, boss - harm, effects + begun, left)
                best = min(best, cost + rest)
        return best

    return turn(True, hit_points, mana, foe.hit_points, (), inf)


TRIAL = Trial(
    lambda boss, hit_points, mana: every_fight(boss, hit_points, mana, False),
    lambda boss, hit_points, mana: every_fight(boss, hit_points, mana, True),
    sizes=(8, 14, 24, 32),
)


def test_2015_22_a_win_by_poison_on_your_own_turn_is_rare():
    assert "as your turn begins" in rarity(Boss(16, 20))
    assert rarity(Boss(13, 20)) is None
