from twostars.spec import mistake

from .solution import Row, arrangements, part1


@mistake(part=1)
def damage_after_the_last_group(rows: list[Row]) -> int:
    """You get this if an arrangement counts once its last group is placed, whatever # remain."""

    def ending_at(row: Row, end: int) -> int:
        springs = row.springs
        if springs[end] == "." or springs[end + 1 : end + 2] == "#":
            return 0
        return arrangements(row._replace(springs=springs[:end] + "#"))

    return sum(ending_at(row, end) for row in rows for end in range(len(row.springs)))


@mistake(part=2)
def nothing_between_the_copies(rows: list[Row], *, copies: int) -> int:
    """You get this if the copies of a row are joined with no ? between them."""
    return part1([Row(springs * copies, groups * copies) for springs, groups in rows])


@mistake(part=2)
def unknown_after_the_last_copy(rows: list[Row], *, copies: int) -> int:
    """You get this if every copy is followed by a ?, the last one too."""
    return part1([Row((springs + "?") * copies, groups * copies) for springs, groups in rows])
