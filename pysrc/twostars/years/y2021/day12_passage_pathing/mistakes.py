from twostars.spec import mistake

from .solution import Caves, part1, part2


@mistake(part=2)
def plain_paths_counted_again(caves: Caves) -> int:
    """You get this if the counts for each choice of the twice-visited cave are added up. A path
    that repeats no cave is then in all of them."""
    small = sum(cave.islower() for cave in caves) - 2
    return part2(caves) + (small - 1) * part1(caves)
