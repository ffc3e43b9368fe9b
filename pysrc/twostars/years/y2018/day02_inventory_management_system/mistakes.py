from collections import Counter

from twostars.spec import mistake

from .solution import Ids, part2


@mistake(part=1)
def every_pair_counts(ids: Ids) -> int:
    """You get this if an ID with two pairs, or two triples, is counted twice."""
    counts = [count for box in ids for count in Counter(box).values()]
    return counts.count(2) * counts.count(3)


@mistake(part=1)
def at_least(ids: Ids) -> int:
    """You get this if three of a letter count as a pair too. The counts must be exact."""
    most = [max(Counter(box).values()) for box in ids]
    return sum(count >= 2 for count in most) * sum(count >= 3 for count in most)


@mistake(part=2)
def repeats_dropped(ids: Ids) -> str:
    """You get this if each common letter is kept only once, as a set keeps it."""
    return "".join(dict.fromkeys(part2(ids)))
