from twostars.spec import mistake

from .solution import Step, part1, part2


@mistake(part=1)
def clamped_onto_the_region(steps: list[Step], *, reach: int) -> int:
    """You get this if a cuboid wholly outside the region is squeezed onto its edge."""
    return part2(
        [Step(on, tuple(max(-reach, min(reach, end)) for end in box)) for on, box in steps]
    )


@mistake(part=1)
def upper_ends_left_out(steps: list[Step], *, reach: int) -> int:
    """You get this if a range stops short of its upper end. Both ends belong to it."""
    return part1(_shortened(steps), reach=reach)


@mistake(part=2)
def sides_one_short(steps: list[Step]) -> int:
    """You get this if a side's length is its upper end less its lower. Both ends belong to it."""
    return part2(_shortened(steps))


def _shortened(steps: list[Step]) -> list[Step]:
    return [Step(on, tuple(end - at % 2 for at, end in enumerate(box))) for on, box in steps]
