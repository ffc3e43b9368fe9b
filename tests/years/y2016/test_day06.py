from tests.support import Trial


def ranked(rows, place):
    columns = ["".join(row[index] for row in rows) for index in range(len(rows[0]))]
    return "".join(sorted(set(column), key=column.count)[place] for column in columns)


TRIAL = Trial(lambda rows: ranked(rows, -1), lambda rows: ranked(rows, 0), sizes=[2, 3, 5])
