from tests.support import Trial


def fresh_ids(database):
    return {number for low, high in database.fresh for number in range(low, high + 1)}


TRIAL = Trial(
    part1=lambda database: sum(number in fresh_ids(database) for number in database.available),
    part2=lambda database: len(fresh_ids(database)),
)
