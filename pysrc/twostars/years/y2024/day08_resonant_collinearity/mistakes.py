from twostars.lib.grids import Grid
from twostars.spec import mistake

from .solution import antinodes, beyond, in_line, pairs


@mistake(part=1)
def antennas_hide_antinodes(city: Grid) -> int:
    """You get this if an antinode that falls on an antenna is left out. It counts all the same."""
    return sum(city[city.cell(point)] == "." for point in antinodes(city, beyond))


@mistake(part=1)
def shared_places_count_again(city: Grid) -> int:
    """You get this if a place is counted once for each pair that puts an antinode there."""
    return sum(1 for one, other in pairs(city) for _ in beyond(city, one, other))


@mistake(part=2)
def the_pair_itself_is_left_out(city: Grid) -> int:
    """You get this if a line's antinodes start beyond its antennas. They are in line too."""
    return len(
        {point for pair in pairs(city) for point in in_line(city, *pair) if point not in pair}
    )
