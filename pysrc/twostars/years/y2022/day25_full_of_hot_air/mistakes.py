from twostars.spec import mistake

from .solution import value


@mistake(part=1)
def left_in_decimal(numbers: list[str]) -> int:
    """You get this if the sum is left in decimal. It is wanted in the input's own notation."""
    return sum(map(value, numbers))
