"""For an answer that is read off a picture: a script that draws the same picture has given it."""

from itertools import groupby

Points = frozenset[tuple[int, int]]
OTHER = "ANOTHER,PICTURE"  # stands for a picture that is not ours
_LEAST_ROWS = 5


def read_off(output: list[str], picture: str, answer: str) -> list[str]:
    """The output with each drawing blanked, and its last row replaced by what it shows."""
    rows = picture.splitlines()
    ours = _points(rows, max(set(picture) - set(" .·\n"), key=picture.count))
    result = []
    for drawn, group in groupby(output, _is_drawing):
        block = list(group)
        if drawn and sum(bool(row.strip()) for row in block) >= _LEAST_ROWS:
            # A number such as 1666, printed just before, looks like a row too.
            frames = [block, block[1:], *(list(rows) for _, rows in groupby(block, _has_ink))]
            same = any(_shows(frame, ours) for frame in frames)
            block = [""] * (len(block) - 1) + [answer if same else OTHER]
        result += block
    return result


def _is_drawing(row: str) -> bool:
    return len(set(row) - set(" [],'")) <= 2 and (len(row) > 3 or not row.strip().isdigit())


def _has_ink(row: str) -> bool:
    return len(set(row)) > 1


def _shows(rows: list[str], ours: Points) -> bool:
    return any(_points(rows, ink) == ours for ink in set("".join(rows)))


def _points(rows: list[str], ink: str) -> Points:
    """Where the ink is, whatever the margins, and however many characters wide a cell is."""
    columns = {x: frozenset[int]() for row in rows for x, mark in enumerate(row) if mark == ink}
    for y, row in enumerate(rows):
        for x in columns:
            if row[x : x + 1] == ink:
                columns[x] |= {y}
    top = min((y for column in columns.values() for y in column), default=0)
    distinct = [column for column, _ in groupby(columns[x] for x in sorted(columns))]
    return frozenset((x, y - top) for x, column in enumerate(distinct) for y in column)
