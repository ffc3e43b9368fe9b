from twostars.spec import mistake

from .solution import Turns, first_repeat, part1, stops


@mistake(part=1)
def one_digit_read(turns: Turns) -> int:
    """You get this if you read one digit after each L or R. A few of the numbers are longer."""
    return part1([(turn, int(str(blocks)[0])) for turn, blocks in turns])


@mistake(part=2)
def only_the_stops(turns: Turns) -> int:
    """You get this if only the places where you turn count as visited. So do those on the way."""
    return first_repeat(stops(turns)).distance()
