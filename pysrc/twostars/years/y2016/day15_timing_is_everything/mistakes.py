from twostars.spec import mistake

from .solution import Disc, part1


@mistake(part=1)
def no_time_to_fall(discs: list[Disc]) -> int:
    """You get this if all the slots must line up at once. The capsule takes a second to each."""
    return part1([disc._replace(depth=0) for disc in discs])


@mistake(part=2)
def added_at_the_last_depth(discs: list[Disc], *, positions: int) -> int:
    """You get this if the new disc is met at the same second as the one above it."""
    return part1([*discs, Disc(len(discs), positions, 0)])
