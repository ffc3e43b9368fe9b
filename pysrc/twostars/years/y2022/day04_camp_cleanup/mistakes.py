from twostars.spec import mistake

from .solution import Pair


@mistake(part=1)
def equal_ranges_counted_twice(pairs: list[Pair]) -> int:
    """You get this if a pair of equal ranges is counted twice, once for each way round."""
    return sum((a & b == a) + (a & b == b) for a, b in pairs)


@mistake(part=1)
def compared_as_text(pairs: list[Pair]) -> int:
    """You get this if the ends are compared as text, in which 9 comes after 10."""
    written = [map(str, (*first, *second)) for first, second in pairs]
    return sum((a <= c and d <= b) or (c <= a and b <= d) for a, b, c, d in written)


@mistake(part=2)
def one_section_is_no_overlap(pairs: list[Pair]) -> int:
    """You get this if ranges that share just one section are taken to be apart."""
    return sum((first & second).size > 1 for first, second in pairs)


@mistake(part=2)
def inner_range_missed(pairs: list[Pair]) -> int:
    """You get this if you only look for the first range's ends in the second, and not back."""
    return sum(first.low in second or first.high in second for first, second in pairs)
