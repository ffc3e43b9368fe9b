from tests.support import Trial


def passed(diagram):
    marks = {x + y * 1j: c for y, row in enumerate(diagram.rows()) for x, c in enumerate(row)}
    marks = {at: mark for at, mark in marks.items() if mark != " "}
    at, heading, seen = next(iter(marks)), 1j, ""
    while at in marks:
        seen += marks[at]
        heading = next((heading * t for t in (1, 1j, -1j) if at + heading * t in marks), heading)
        at += heading
    return seen


TRIAL = Trial(lambda d: "".join(filter(str.isalpha, passed(d))), lambda d: len(passed(d)))
