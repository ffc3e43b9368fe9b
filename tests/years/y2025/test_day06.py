from tests.support import Trial


def total(sheet, read):
    """Cuts the sheet at its blank columns, one character at a time."""
    width = max(map(len, sheet.rows)) + 1
    rows, signs = [row.ljust(width) for row in sheet.rows], iter(sheet.signs)
    grand = start = 0
    for x in range(width):
        if all(row[x] == " " for row in rows):
            sign = next(signs)
            value = int(sign == "*")
            for number in read([row[start:x] for row in rows]):
                value = value * number if sign == "*" else value + number
            grand, start = grand + value, x + 1
    return grand


def downwards(block):
    return [int("".join(row[x].strip() for row in block)) for x in range(len(block[0]))]


TRIAL = Trial(
    part1=lambda sheet: total(sheet, lambda block: map(int, block)),
    part2=lambda sheet: total(sheet, downwards),
)
