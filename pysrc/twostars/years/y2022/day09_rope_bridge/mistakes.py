from itertools import pairwise

from twostars.spec import mistake

from .solution import Motion, head_path, part1


@mistake(part=1)
def one_digit_read(motions: list[Motion], *, knots: int) -> int:
    """You get this if only the first digit of a motion is read. Later motions have two."""
    return part1([(way, int(str(steps)[0])) for way, steps in motions], knots=knots)


@mistake(part=2)
def takes_the_old_place(motions: list[Motion], *, knots: int) -> int:
    """You get this if a knot moves to where the one ahead just was. That fits only two knots."""
    path = head_path(motions)
    for _ in range(knots - 1):
        places = [0j]
        for before, ahead in pairwise(path):
            if abs(ahead - places[-1]) >= 2:
                places.append(before)
        path = places
    return len(set(path))


@mistake(part=2)
def corner_pull_bent(motions: list[Motion], *, knots: int) -> int:
    """You get this if a knot that is two away on both axes lines up in a row with the one ahead."""
    path = head_path(motions)
    for _ in range(knots - 1):
        places = [0j]
        for ahead in path:
            gap = ahead - places[-1]
            if abs(gap.real) > 1:
                places.append(ahead - gap.real / abs(gap.real))
            elif abs(gap.imag) > 1:
                places.append(ahead - 1j * gap.imag / abs(gap.imag))
        path = places
    return len(set(path))
