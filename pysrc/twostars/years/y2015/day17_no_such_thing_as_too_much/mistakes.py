from twostars.spec import mistake

from .solution import exactly, part1


@mistake(part=1)
def equal_containers_merged(sizes: list[int], *, litres: int) -> int:
    """You get this if the sizes go into a set. Two containers of one size are still two."""
    return part1(sorted(set(sizes)), litres=litres)


@mistake(part=1)
def containers_used_again(sizes: list[int], *, litres: int) -> int:
    """You get this if a container can be filled more than once."""
    ways = [1] + [0] * litres
    for size in sizes:
        for volume in range(size, litres + 1):
            ways[volume] += ways[volume - size]
    return ways[litres]


@mistake(part=2)
def the_fewest_itself(sizes: list[int], *, litres: int) -> int:
    """You get this if you give the least number of containers, and not the ways to use so few."""
    return exactly(sizes, litres).fewest
