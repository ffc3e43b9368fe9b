from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def starts_facing_down(rows: list[str], *, bursts: int) -> int:
    """You get this if the carrier starts facing down the map. Up is toward the first row."""
    return part1([row[::-1] for row in rows[::-1]], bursts=bursts)


@mistake(part=1)
def turns_the_wrong_way(rows: list[str], *, bursts: int) -> int:
    """You get this if left and right have changed places, as when y grows downwards."""
    return part1([row[::-1] for row in rows], bursts=bursts)


@mistake(part=1)
def map_upside_down(rows: list[str], *, bursts: int) -> int:
    """You get this if the rows are numbered downwards, but the carrier takes y to grow upwards."""
    return part1(rows[::-1], bursts=bursts)


@mistake(part=2)
def rows_for_columns(rows: list[str], *, bursts: int) -> int:
    """You get this if the map is read with rows and columns exchanged."""
    return part2(list(map("".join, zip(*rows))), bursts=bursts)
