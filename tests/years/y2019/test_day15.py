from random import Random

from tests.support import Trial
from tests.years.y2019.plain import Plain
from twostars.years.y2019.day15_oxygen_system.generate import generate

MOVES = {1: -1j, 2: 1j, 3: -1, 4: 1}


def minutes(program):
    """At which each square fills."""
    droid, squares = Plain(program), {0: 1}

    def visit(at):
        for move, step in MOVES.items():
            if at + step not in squares:
                (squares[at + step],) = droid.run(move)
                if squares[at + step]:
                    visit(at + step)
                    droid.run({1: 2, 2: 1, 3: 4, 4: 3}[move])

    visit(0)
    filled = {at: 0 for at in squares if squares[at] == 2}
    for minute in range(1, len(squares)):
        beside = {at + step for at in filled for step in MOVES.values()}
        filled = {at: minute for at in beside if squares[at]} | filled
    return filled


TRIAL = Trial(lambda p: minutes(p)[0], lambda p: max(minutes(p).values()), sizes=(2, 3, 5))


def test_2019_15_a_walk_that_stops_once_it_is_back_has_seen_the_whole_maze():
    for seed in range(20):
        program = [*map(int, generate(Random(seed), 4, False).split(","))]
        assert sum(Plain(program).run(move)[0] > 0 for move in MOVES) == 1
