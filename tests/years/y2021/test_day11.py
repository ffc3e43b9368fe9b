from itertools import islice, product

from tests.support import Trial


def flashes(cavern):
    levels = {(x, y): int(n) for y, row in enumerate(cavern.rows()) for x, n in enumerate(row)}
    while True:
        levels, flashed = {at: level + 1 for at, level in levels.items()}, set()
        while fresh := {at for at in levels if levels[at] > 9} - flashed:
            flashed |= fresh
            for (x, y), dx, dy in product(fresh, (-1, 0, 1), (-1, 0, 1)):
                if (x + dx, y + dy) in levels:
                    levels[x + dx, y + dy] += 1
        levels |= dict.fromkeys(flashed, 0)
        yield len(flashed)


TRIAL = Trial(
    lambda cavern, steps: sum(islice(flashes(cavern), steps)),
    lambda cavern: next(n for n, lit in enumerate(flashes(cavern), 1) if lit == 10 * cavern.width),
    sizes=(10,),
)
