from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=1)
def read_one_late(digits: str, *, scores: int) -> str:
    """You get this if you read the board's end after a step that made one recipe too many."""
    return part1(str(int(digits) + 1), scores=scores)


@mistake(part=2)
def leading_zero_dropped(digits: str, *, limit: int) -> int:
    """You get this if the input is read as a number, which drops its leading zero."""
    return part2(str(int(digits)), limit=limit)


@mistake(part=2)
def digits_counted_too(digits: str, *, limit: int) -> int:
    """You get this if the digits' own recipes are counted. Only those to their left count."""
    return part2(digits, limit=limit) + len(digits)
