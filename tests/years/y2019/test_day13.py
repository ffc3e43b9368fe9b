import twostars
from tests.support import Trial, read
from tests.years.y2019.plain import Plain
from twostars import catalog


def score(program, tilt=lambda ball, paddle: (ball > paddle) - (ball < paddle)):
    game, columns = Plain(program, {0: 2}), {}
    outputs = game.run()
    while True:
        for x, tile in zip(outputs[::3], outputs[2::3]):
            columns |= {"score": tile} if x < 0 else {tile: x}
        if game.halted:
            return columns["score"]
        outputs = game.run(tilt(columns[4], columns[3]))


TRIAL = Trial(lambda program: Plain(program).run()[2::3].count(2), score, sizes=(7, 9))


def test_2019_13_a_generated_game_can_be_lost():
    program = read(catalog.find("2019/13"), twostars.generate("2019/13", size=12)).data
    assert score(program, lambda ball, paddle: 1) == 0 < score(program)
