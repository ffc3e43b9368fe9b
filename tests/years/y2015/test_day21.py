from tests.support import Trial
from twostars.years.y2015.day21_rpg_simulator_20xx.shop import outfits


def wins(gear, boss, yours):
    theirs = boss.hit_points
    while yours > 0:
        theirs -= max(1, gear.damage - boss.armor)
        if theirs <= 0:
            return True
        yours -= max(1, boss.damage - gear.armor)
    return False


TRIAL = Trial(
    lambda boss, hit_points: min(g.cost for g in outfits() if wins(g, boss, hit_points)),
    lambda boss, hit_points: max(g.cost for g in outfits() if not wins(g, boss, hit_points)),
    sizes=(30, 60, 104, 250),
)


def test_the_shop_allows_660_different_outfits():
    assert len(set(outfits())) == 5 * 6 * 22
