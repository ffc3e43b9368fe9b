from twostars.spec import mistake

from .solution import Passes, seat_ids


@mistake(part=1)
def sorted_as_text(passes: Passes) -> int:
    """You get this if passes are sorted as text: B comes before F, but R comes after L."""
    return seat_ids([min(passes)])[0]


@mistake(part=2)
def first_missing_seat(passes: Passes) -> int:
    """You get this if you take the first ID with no pass. The plane lacks its very first seats."""
    return min(set(range(1025)).difference(seat_ids(passes)))
