from twostars.spec import mistake

from .solution import Place, part1


@mistake(part=1)
def row_for_column(place: Place, **constants: int) -> int:
    """You get this if row and column are swapped, or the diagonals are filled downward."""
    return part1(Place(place.column, place.row), **constants)


@mistake(part=1)
def one_code_too_far(place: Place, **constants: int) -> int:
    """You get this if there is one multiplication too many. The first code needs none."""
    return part1(place, **constants) * constants["multiplier"] % constants["modulus"]


@mistake(part=1)
def counted_from_zero(place: Place, **constants: int) -> int:
    """You get this if rows and columns are counted from 0."""
    return part1(Place(place.row + 1, place.column + 1), **constants)
