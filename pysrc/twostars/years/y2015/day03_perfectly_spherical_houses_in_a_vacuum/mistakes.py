from twostars.spec import mistake

from .solution import part1, route


@mistake(part=1)
def coordinates_run_together(moves: str) -> int:
    """You get this if a house's key is x and y with nothing between: 1, 12 is then 11, 2."""
    return len({f"{int(house.real)}{-int(house.imag)}" for house in route(moves)})


@mistake(part=2)
def counted_for_each_santa(moves: str) -> int:
    """You get this if the two Santas' houses are counted apart. Some get presents from both."""
    return part1(moves[::2]) + part1(moves[1::2])


@mistake(part=2)
def half_the_list_each(moves: str) -> int:
    """You get this if each Santa gets one half of the list. They take turns, move by move."""
    half = len(moves) // 2
    return len({*route(moves[:half]), *route(moves[half:])})
