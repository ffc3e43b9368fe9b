from functools import reduce

from twostars.spec import mistake

from .solution import Manual, folded


@mistake(part=1)
def every_fold_made(manual: Manual) -> int:
    """You get this if the dots are counted after all the folds. Part 1 makes only the first."""
    return len(reduce(folded, manual.folds, manual.dots))


@mistake(part=1)
def paper_ends_at_the_last_dot(manual: Manual) -> int:
    """You get this if the paper is taken to end at its farthest dot, and is folded edge to edge."""
    axis, line = manual.folds[0]
    dots = {dot if axis == "x" else dot[::-1] for dot in manual.dots}
    edge = max(dots)[0]
    return len({(edge - across if across > line else across, along) for across, along in dots})
