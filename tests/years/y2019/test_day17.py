import re
from random import Random

import pytest

from tests.support import Trial
from tests.years.y2019.plain import Plain
from twostars.errors import NoAnswer
from twostars.years.y2019.day17_set_and_forget.generate import generate
from twostars.years.y2019.day17_set_and_forget.solution import camera, route, routines

FOLDED = r"(.{1,20},)\1*(.{1,20},)(?:\1|\2)*(.{1,20},)(?:\1|\2|\3)*"


def scaffold(program):
    rows = Plain(program).say().split()
    return {x + y * 1j: c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}


def alignment(program):
    cells = scaffold(program)
    return sum(int(z.real * z.imag) for z in cells if all(z + 1j**n in cells for n in range(4)))


def dust(program):
    cells, heading, route = scaffold(program), -1j, ""
    at = next(z for z in cells if cells[z] == "^")
    while turns := [turn for turn in (1j, -1j) if at + heading * turn in cells]:
        heading, steps = heading * turns[0], 0
        while at + heading in cells:
            at, steps = at + heading, steps + 1
        route += f"{'R' if turns[0] == 1j else 'L'},{steps},"
    pieces = re.fullmatch(FOLDED, route).groups()

    def mains(rest):
        yield from [""] * (not rest)
        for name, piece in zip("ABC", pieces):
            if rest.startswith(piece):
                yield from (f"{name},{main}" for main in mains(rest[len(piece) :]))

    lines = [line[:-1] for line in (min(mains(route), key=len), *pieces)]
    return Plain(program, {0: 2}).run(*"\n".join([*lines, "n\n"]).encode())[-1]


TRIAL = Trial(alignment, dust, sizes=(3,))


def test_2019_17_the_main_routine_has_twenty_characters_too():
    piece = ["L", "10", "R", "10", "L", "12", "R", "12"]
    assert len(routines(piece * 10)[0]) == 10
    with pytest.raises(NoAnswer):
        routines(piece * 11)


def test_2019_17_any_three_routines_that_spell_a_generated_route_will_do():
    for seed in range(12):
        program = [*map(int, generate(Random(seed), 10, False).split(","))]
        words = ",".join(route(camera(program))) + ","
        for piece in (r".{1,19}\d", r".{1,19}?\d"):
            pieces = re.fullmatch(FOLDED.replace(".{1,20}", piece), words).groups()
            assert re.fullmatch(f"({'|'.join(pieces)}){{3,10}}", words)
