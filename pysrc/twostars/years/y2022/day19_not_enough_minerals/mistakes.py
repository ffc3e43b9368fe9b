from twostars.spec import mistake

from .solution import UNEATEN, Blueprint, part1, part2


@mistake(part=1)
def numbered_from_zero(blueprints: list[Blueprint], *, minutes: int) -> int:
    """You get this if geodes are multiplied by the blueprint's index from 0, not by its number."""
    return part1([Blueprint(index, b.costs) for index, b in enumerate(blueprints)], minutes=minutes)


@mistake(part=2)
def clock_not_changed(blueprints: list[Blueprint], *, minutes: int) -> int:
    """You get this if part 2 still stops after 24 minutes."""
    return part2(blueprints[:UNEATEN], minutes=24)
