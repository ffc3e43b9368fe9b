from twostars.spec import mistake

from .solution import Row, dividing


@mistake(part=1)
def compared_as_text(rows: list[Row]) -> int:
    """You get this if the numbers are compared as text, where 99 comes after 100."""
    return sum(max(row, key=str) - min(row, key=str) for row in rows)


@mistake(part=2)
def divided_one_way(rows: list[Row]) -> int:
    """You get this if a number is only divided by those to its right."""
    return sum(b // a for row in rows for a, b in dividing(row) if row.index(b) < row.index(a))
