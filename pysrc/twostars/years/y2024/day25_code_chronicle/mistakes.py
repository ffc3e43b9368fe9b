from twostars.spec import mistake

from .solution import ROOM, Schematics, fitting


@mistake(part=1)
def touching_is_overlapping(schematics: Schematics) -> int:
    """You get this if a pin and a key that just touch are taken to overlap."""
    return sum(keys.bit_count() for keys in fitting(schematics, ROOM - 1))


@mistake(part=1)
def room_of_seven(schematics: Schematics) -> int:
    """You get this if heights leave out the solid row, yet may add up to a drawing's 7 rows."""
    return sum(keys.bit_count() for keys in fitting(schematics, ROOM + 2))
