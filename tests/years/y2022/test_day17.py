from itertools import cycle, islice

from tests.support import Trial

SHAPES = [
    {0, 1, 2, 3},
    {1, 1j, 1 + 1j, 2 + 1j, 1 + 2j},
    {0, 1, 2, 2 + 1j, 2 + 2j},
    {0, 1j, 2j, 3j},
    {0, 1, 1j, 1 + 1j},
]


def every_rock(jets, rocks):
    filled, height, pushes = set(), 0, cycle(jets)

    def moved(rock, step):
        cells = {cell + step for cell in rock}
        fits = all(0 <= cell.real < 7 and cell.imag >= 0 for cell in cells)
        return cells if fits and not cells & filled else None

    for shape in islice(cycle(SHAPES), rocks):
        lower = moved(shape, complex(2, height + 3))
        while lower:
            rock = moved(lower, 1 if next(pushes) == ">" else -1) or lower
            lower = moved(rock, -1j)
        filled |= rock
        height = max(height, *(int(cell.imag) + 1 for cell in rock))
    return height


TRIAL = Trial(
    every_rock, every_rock, (20, 23, 41, 101), lambda rng, part: {"rocks": rng.randint(0, 400)}
)
