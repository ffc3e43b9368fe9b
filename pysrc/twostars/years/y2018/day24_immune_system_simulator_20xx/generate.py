"""Two armies, of which the infection wins until the immune system has a modest boost."""

from random import Random

from twostars.errors import NoAnswer
from twostars.making import lines, retry
from twostars.progress import listening

from .armies import IMMUNE, INFECTION, Group
from .fighting import outcome
from .solution import first_win

ATTACKS = ("bludgeoning", "cold", "fire", "radiation", "slashing")


def generate(rng: Random, size: int, rare: bool) -> str:
    def make() -> list[Group]:
        initiatives = rng.sample(range(1, 2 * size + 1), 2 * size)
        return [_group(rng, i // size, size, initiatives[i], rare) for i in range(2 * size)]

    with listening(None):
        rows = [_described(rng, group) for group in retry(make, lambda g: _is_fair(g, rare))]
    return lines(["Immune System:", *rows[:size], "", "Infection:", *rows[size:]])


def _group(rng: Random, army: int, size: int, initiative: int, rare: bool) -> Group:
    """In a large army, one attack kills a unit or two, so battles last for thousands of rounds."""
    scale = min(size, 10) ** 2 * (1 if size < 6 else 5)
    units = rng.randint(1 + scale // 5, 10 * scale)
    hit_points = rng.randint(4 * scale, 24 * scale) * (4 if army == INFECTION else 1)
    force = hit_points * rng.uniform(*((6, 10) if army == IMMUNE else (1.2, 2.2)))
    kinds = rng.sample(ATTACKS + ("acid",) * rare, rng.choice((0, 1, 1, 2, 2, 3)))
    weak = rng.randint(len(kinds) // 3, len(kinds))
    damage = max(1, int(force / units / (1 if size >= 6 else 3 - 2 * army)))
    traits = frozenset(kinds[:weak]), frozenset(kinds[weak:])
    return Group(army, units, hit_points, damage, rng.choice(ATTACKS), initiative, *traits)


def _is_fair(groups: list[Group], rare: bool) -> bool:
    _, immune, infection = outcome(groups, 0, rising=False)
    return (not immune or (rare and not infection)) and first_win(groups).boost <= 250


def _described(rng: Random, group: Group) -> str:
    traits = [
        f"{trait} to {', '.join(rng.sample(sorted(kinds), len(kinds)))}"
        for trait, kinds in rng.sample([("weak", group.weak), ("immune", group.immune)], 2)
        if kinds
    ]
    return (
        f"{group.units} units each with {group.hit_points} hit points "
        + (f"({'; '.join(traits)}) " if traits else "")
        + f"with an attack that does {group.damage} {group.attack} damage "
        + f"at initiative {group.initiative}"
    )


def rarity(groups: list[Group]) -> str | None:
    if any(not {group.attack, *group.weak, *group.immune} <= {*ATTACKS} for group in groups):
        return "a kind of attack other than the usual five"
    if not all(group.damage for group in groups):
        return "an attack that does no damage"
    if len({group.initiative for group in groups}) < len(groups):
        return "two groups with the same initiative"
    if groups[0].army != IMMUNE:
        return "the infection listed first"
    if outcome(groups, 0, rising=False).immune:
        return "an immune system that survives without a boost"
    try:
        return "a need for a boost of over 2,000" if first_win(groups).boost > 2_000 else None
    except NoAnswer:
        return "an immune system that no boost saves"
