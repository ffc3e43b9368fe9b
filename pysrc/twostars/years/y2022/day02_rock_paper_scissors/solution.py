"""Rock Paper Scissors: as 0, 1 and 2, each shape beats the one before it, modulo 3."""

from twostars.text import Text

Round = tuple[int, int]  # the two columns, each from 0 to 2


def parse(text: Text) -> list[Round]:
    rounds = text.each("{theirs:A|B|C} {advice:X|Y|Z}")
    return [("ABC".index(theirs), "XYZ".index(advice)) for theirs, advice in rounds]


def part1(guide: list[Round]) -> int:
    return sum(score(theirs, mine) for theirs, mine in guide)


def part2(guide: list[Round]) -> int:
    return sum(score(theirs, reply(theirs, wanted)) for theirs, wanted in guide)


def outcome(theirs: int, mine: int) -> int:
    """0 for a loss, 1 for a draw and 2 for a win."""
    return (mine - theirs + 1) % 3


def reply(theirs: int, wanted: int) -> int:
    """The shape that gives an outcome."""
    return (theirs + wanted - 1) % 3


def score(theirs: int, mine: int) -> int:
    return mine + 1 + 3 * outcome(theirs, mine)
