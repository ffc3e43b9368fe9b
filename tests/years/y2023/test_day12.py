import pytest

import twostars
from tests.support import Trial
from twostars.years.y2023.day12_hot_springs.approaches import every_filling
from twostars.years.y2023.day12_hot_springs.solution import Row


def unfolded_fillings(rows, copies):
    return every_filling([Row(((s + "?") * copies)[:-1], groups * copies) for s, groups in rows])


TRIAL = Trial(
    part2=unfolded_fillings,
    sizes=(1, 2, 4, 6),
    params=lambda rng, part: {"copies": 2} if part == 2 else {},
)


def test_the_slow_way_reports_how_little_it_has_done():
    def progress(done, total):
        assert done / total < 0.001
        raise InterruptedError

    with pytest.raises(InterruptedError):
        text = twostars.generate("2023/12")
        twostars.solve("2023/12", 2, text, approach="recursion", progress=progress)
