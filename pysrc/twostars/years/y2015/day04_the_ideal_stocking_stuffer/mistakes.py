from twostars.lib.mining import bursts
from twostars.spec import mistake

from .meta import NUMBERS
from .solution import lowest


@mistake(part=1)
def newline_in_the_key(key: str, *, zeros: int) -> int:
    """You get this if the file's final newline is left on the key, and is hashed with it."""
    return lowest(bursts(key + "\n", zeros, NUMBERS), zeros)
