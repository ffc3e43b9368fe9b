from twostars.spec import mistake

from .solution import Sheet, by_columns, by_rows, part1, result


@mistake(part=1)
def three_rows_only(sheet: Sheet) -> int:
    """You get this if only three rows of numbers are read, as in the example."""
    return part1(sheet._replace(rows=sheet.rows[:3]))


@mistake(part=2)
def spaces_thrown_away(sheet: Sheet) -> int:
    """You get this if the numbers are split at spaces and all pushed right. Some keep left."""
    total = 0
    for sign, numbers in zip(sheet.signs, by_rows(sheet)):
        width = max(map(len, numbers))
        total += result(sign, map("".join, zip(*(number.rjust(width) for number in numbers))))
    return total


@mistake(part=2)
def last_problem_dropped(sheet: Sheet) -> int:
    """You get this if a problem is added only at a blank column. None follows the last one."""
    return sum(map(result, sheet.signs, by_columns(sheet)[:-1]))
