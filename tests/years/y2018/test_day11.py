import pytest

from tests.support import Trial
from twostars.kernel import Memory
from twostars.years.y2018.day11_chronal_charge.solution import survey
from twostars.years.y2018.day11_chronal_charge.squares import best_of, summed_areas

TRIAL = Trial(sizes=(2, 3, 4), params=lambda rng, part: {"side": 12})


@pytest.mark.parametrize("serial", [0, 7, 333, 500, 10172])
def test_no_ceiling_is_below_the_best_of_its_size(serial):
    with Memory() as memory:
        table = summed_areas(memory, serial, 120)
        found = list(survey(table, 120))
        totals = [best_of(table, 120, size).total for size in range(1, 121)]
    assert any(best is None for _, best in found)
    for (ceiling, best), total in zip(found, totals, strict=True):
        assert ceiling >= total
        assert best or total < max(totals)
