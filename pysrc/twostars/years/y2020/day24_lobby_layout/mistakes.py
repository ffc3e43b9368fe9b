from collections import Counter

from twostars.spec import mistake

from .solution import end_of


@mistake(part=1)
def never_flipped_back(paths: list[str]) -> int:
    """You get this if a tile stays black when a second path ends on it."""
    return len(set(map(end_of, paths)))


@mistake(part=1)
def steps_on_squares(paths: list[str]) -> int:
    """You get this if e goes no further east than ne does, so that ne and se overshoot it."""
    ends = Counter((p.count("e") - p.count("w"), p.count("s") - p.count("n")) for p in paths)
    return sum(flips % 2 for flips in ends.values())
