"""The dance move by move; then the dance doubled and doubled again."""

from collections.abc import Iterator
from string import ascii_lowercase as letters

from twostars.frames import Legend, Panel, Trace, grid
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from .approaches import perform
from .solution import EXCHANGE, SPIN, Move, lined_up, power, split, starting_line


def trace(moves: list[Move], part: int, *, programs: int, dances: int = 1) -> Trace:
    line = before = starting_line(moves, programs)
    ledger = Ledger("The dance", "Move" if part == 1 else "Dances", "Line")

    def picture() -> Panel:
        moved = [(place, 0) for place in range(programs) if line[place] != before[place]]
        legend: Legend = dict.fromkeys(line, ("a program, outlined if it has moved", "blue"))
        return grid("The line", [line], legend, lit=moved, letters=True)

    steps = _moves(moves, line) if part == 1 else _doublings(moves, programs, dances)
    for caption, label, after in steps:
        before, line = line, after
        yield ledger.step(caption, [label, line], picture)
    before = line
    yield ledger.end(f"After {plural(dances, 'dance')}, the line is {line}.", line, picture)


def _moves(moves: list[Move], start: str) -> Iterator[tuple[str, str, str]]:
    line = list(start)
    for number, move in enumerate(moves, 1):
        perform(line, move)
        if move.kind == SPIN:
            what = f"the last {plural(move.a, 'program')} to the front"
        elif move.kind == EXCHANGE:
            what = f"a swap of places {move.a} and {move.b}"
        else:
            what = f"a swap of {letters[move.a]} and {letters[move.b]}"
        yield f"Move {number:,}: {what}.", move.written, "".join(line)


def _doublings(moves: list[Move], programs: int, dances: int) -> Iterator[tuple[str, str, str]]:
    places, names = split(moves, programs)
    for shift in reversed(range(dances.bit_length())):
        done = dances >> shift
        how = "Both are applied to themselves" + ", and one dance is added" * (done % 2)
        caption = f"{how}: that makes {done:,} dances."
        if done == 1:
            caption = "One dance is two permutations: one of places, and one of names."
        yield caption, f"{done:,}", lined_up(power(places, done), power(names, done))
