from twostars.lib.mining import bursts
from twostars.spec import mistake

from .meta import NUMBERS
from .solution import PLACES, cracking


@mistake(part=2)
def later_hash_overwrites(door: str, *, zeros: int) -> str:
    """You get this if a later hash overwrites a place that is filled already."""
    finds = cracking(bursts(door, zeros, NUMBERS), zeros, placed=True)
    latest = {int(find.hash[zeros], 16): find.hash[zeros + 1] for find, _ in finds}
    return "".join(latest[place] for place in range(PLACES))
