from tests.support import Trial
from twostars.years.y2021.day22_reactor_reboot.approaches import every_block

TRIAL = Trial(
    part2=every_block,
    sizes=[1, 3, 8, 28],
    params=lambda rng, part: {"reach": rng.choice([0, 9, 25])} if part == 1 else {},
)
