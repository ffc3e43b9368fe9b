from twostars.spec import mistake

from .solution import DIAMOND, part1, pressed


@mistake(part=1)
def each_line_from_five(lines: list[str]) -> str:
    """You get this if every line starts at 5. Each goes on from the button pressed before it."""
    return "".join(part1([line]) for line in lines)


@mistake(part=1)
def upside_down(lines: list[str]) -> str:
    """You get this if U moves down the keypad. The top row is 1, 2, 3."""
    return part1([line.translate(str.maketrans("UD", "DU")) for line in lines])


@mistake(part=2)
def from_the_middle(lines: list[str]) -> str:
    """You get this if you start in the middle of the new keypad. Its 5 is at the left."""
    return "".join(pressed(lines, DIAMOND, "7"))
