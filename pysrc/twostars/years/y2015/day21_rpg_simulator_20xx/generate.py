"""A boss that some outfits beat and others do not."""

from random import Random

from twostars.making import retry

from .meta import META
from .solution import Boss, part1, part2


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> Boss:
        hit_points = rng.randint(size - size // 20, size + size // 20)
        damage = 4 + 450 // size + rng.randint(-1, 1)
        return Boss(hit_points, damage, rng.randint(4, 6) if rare else rng.randint(1, 2))

    boss = retry(make, lambda boss: all(part(boss, **META.defaults(1)) for part in (part1, part2)))
    return f"Hit Points: {boss.hit_points}\nDamage: {boss.damage}\nArmor: {boss.armor}\n"


def rarity(boss: Boss) -> str | None:
    return "armor that stops a whole blow of the weakest weapon" if boss.armor > 3 else None
