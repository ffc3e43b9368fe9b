from collections import Counter

from twostars.spec import mistake

from .solution import Room, checksum


@mistake(part=1)
def ties_by_first_sight(rooms: list[Room]) -> int:
    """You get this if equally common letters stay in the name's order, not the alphabet's."""
    return sum(
        sector
        for name, sector, given in rooms
        if given == "".join(letter for letter, _ in Counter(name.replace("-", "")).most_common(5))
    )


@mistake(part=1)
def dashes_counted(rooms: list[Room]) -> int:
    """You get this if the dashes in a name are counted among its letters."""
    return sum(sector for name, sector, given in rooms if given == checksum(name.replace("-", "_")))


@mistake(part=1)
def order_ignored(rooms: list[Room]) -> int:
    """You get this if a checksum may have the right five letters in any order."""
    return sum(sector for name, sector, given in rooms if set(given) == set(checksum(name)))
