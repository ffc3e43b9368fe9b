"""How About a Nice Game of Chess?: each hash with five zeros may fill one place of the password."""

from collections.abc import Iterable, Iterator

from twostars.lib.idioms import last
from twostars.lib.mining import Burst, Find, bursts, chance
from twostars.progress import report
from twostars.text import Text, lone_word

from .meta import NUMBERS

PLACES, BLANK = 8, "_"


def parse(text: Text) -> str:
    return lone_word.key(text)


def part1(door: str, *, zeros: int) -> str:
    return last(cracking(bursts(door, zeros, NUMBERS), zeros, placed=False))[1]


def part2(door: str, *, zeros: int) -> str:
    return last(cracking(bursts(door, zeros, NUMBERS), zeros, placed=True))[1]


def cracking(search: Iterable[Burst], zeros: int, placed: bool) -> Iterator[tuple[Find, str]]:
    """Each find with the password after it, until that is whole. A `placed` one names a place."""
    password, latest = [BLANK] * PLACES, 0
    # For each character, in finds, on average.
    waits = [16 / blanks if placed else 1 for blanks in range(PLACES, 0, -1)]
    for tried, finds in search:
        for find in finds:
            place = int(find.hash[zeros], 16) if placed else password.index(BLANK)
            if place < PLACES and password[place] == BLANK:
                password[place], latest = find.hash[zeros + placed], find.number
            yield find, "".join(password)
            if BLANK not in password:
                return
        filled = PLACES - password.count(BLANK)
        coming = waits[filled] * chance(tried - latest, waits[filled] * 16**zeros)
        report(int((sum(waits[:filled]) + coming) / sum(waits) * 10**15), 10**15 + 1)
    raise NUMBERS.error()
