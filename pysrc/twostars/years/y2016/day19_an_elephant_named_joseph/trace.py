"""A small circle is played out. For a large one, the winners of ever larger circles are charted."""

from collections.abc import Iterator

from twostars.frames import Dots, Frame, Item, Key, Line, Tone, Trace, ring, series
from twostars.words import brief, plural

from .solution import part1, part2

SEATS = 48
KEY: Key = {"hot": "the thief", "bad": "the victim", "dim": "out"}


def trace(elves: int, part: int) -> Trace:
    winner = (part1 if part == 1 else part2)(elves)
    return _game(elves, part) if elves <= SEATS else _pattern(elves, part, winner)


def _game(elves: int, part: int) -> Iterator[Frame]:
    seats = range(1, elves + 1)
    circle = list(seats)
    while len(circle) > 1:
        victim = circle[1 if part == 1 else len(circle) // 2]
        tones: dict[int, Tone] = {circle[0]: "hot", victim: "bad"}
        items: list[Item] = [(e, tones.get(e, "plain" if e in circle else "dim")) for e in seats]
        panel = ring("The circle", items, centre=f"{len(circle)} left", key=KEY)
        yield Frame(f"Elf {circle[0]} takes the presents of elf {victim}.", [panel])
        circle.remove(victim)
        circle.append(circle.pop(0))
    [winner] = circle
    panel = ring("The circle", [(e, "gold" if e == winner else "dim") for e in seats])
    yield Frame(f"Of {plural(elves, 'elf', 'elves')}, elf {winner} gets it all.", [panel], winner)


def _pattern(elves: int, part: int, answer: int) -> Trace:
    for frame in _game(12, part):
        yield Frame(f"First a game of 12. {frame.caption}", frame.panels)
    base, winner = (2, part1) if part == 1 else (3, part2)
    powers = [base**exponent for exponent in range(elves.bit_length()) if base**exponent < elves]
    bends = sorted({n for p in powers for n in (p - 1, p, p + 1, 2 * p) if 0 < n < elves})
    for most in [*powers[2:40], elves]:
        unit = 10 ** max(0, len(str(most)) - 12)
        points = [(n // unit, winner(n) // unit) for n in [*(n for n in bends if n < most), most]]
        scale = f" ÷ {brief(unit)}" if unit > 1 else ""
        dot = Dots(points[-1:], "gold" if most == elves else "hot", "this circle")
        axes = f"elves{scale}", f"winner{scale}"
        chart = series("The winner of each circle", [Line(points[-200:], "blue")], [dot], axes=axes)
        caption = f"The winners start over at each power of {base}. "
        caption += f"Of {brief(most)} elves, elf {brief(winner(most))} wins."
        yield Frame(caption, [chart], answer if most == elves else None)
