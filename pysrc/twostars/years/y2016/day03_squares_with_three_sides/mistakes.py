from twostars.spec import mistake

from .solution import Sides, by_columns


@mistake(part=1)
def last_side_taken_for_longest(rows: list[Sides]) -> int:
    """You get this if you test only the last side of a row. Any of the three may be too long."""
    return sum(a + b > c for a, b, c in rows)


@mistake(part=1)
def flat_rows_counted(rows: list[Sides]) -> int:
    """You get this if two sides may add up to exactly the third. They must be longer."""
    return sum(2 * max(sides) <= sum(sides) for sides in rows)


@mistake(part=2)
def sorted_before_regrouping(rows: list[Sides]) -> int:
    """You get this if the rows are still sorted from part 1 when you read down the columns."""
    columns = by_columns([tuple(sorted(row)) for row in rows])
    return sum(2 * max(sides) < sum(sides) for sides in columns)
