from tests.support import Trial
from twostars.years.y2023.day14_parabolic_reflector_dish.approaches import one_tilt

TRIAL = Trial(
    part1=one_tilt,
    sizes=(3, 5, 10, 18),
    params=lambda rng, part: {"cycles": rng.choice([0, 1, 3, 41, 60])} if part == 2 else {},
)
