from tests.support import Trial


def count(rows):
    return sum(a + b > c and a + c > b and b + c > a for a, b, c in rows)


def downwards(rows):
    numbers = [row[column] for column in range(3) for row in rows]
    return count(numbers[at : at + 3] for at in range(0, len(numbers), 3))


TRIAL = Trial(count, downwards)
