from tests.support import Trial


def scores(rows):
    return {
        weight * at
        for weight, lines in ((100, rows), (1, list(zip(*rows))))
        for at in range(1, len(lines))
        if all(a == b for a, b in zip(reversed(lines[:at]), lines[at:]))
    }


def after_cleaning(rows):
    found = set()
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            cleaned = row[:x] + ".#"[mark == "."] + row[x + 1 :]
            found |= scores([*rows[:y], cleaned, *rows[y + 1 :]])
    return found - scores(rows)


TRIAL = Trial(
    part1=lambda patterns: sum(sum(scores(rows)) for rows in patterns),
    part2=lambda patterns: sum(sum(after_cleaning(rows)) for rows in patterns),
    sizes=(1, 2, 5),
)
