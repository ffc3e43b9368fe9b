import twostars
from tests.support import Trial
from twostars.years.y2015.day20_infinite_elves_and_infinite_houses import solution

TRIAL = Trial(
    sizes=(20, 70, 300, 4_000, 70_000),
    params=lambda rng, part: {"visits": rng.randint(1, 60)} if part == 2 else {},
)


def test_the_blocks_join_without_a_seam(monkeypatch):
    monkeypatch.setattr(solution, "BLOCK", 7)
    for target in range(10, 3_000, 70):
        for part in (1, 2):
            plain = twostars.solve("2015/20", part, str(target), approach="by-house")
            assert twostars.solve("2015/20", part, str(target)) == plain
