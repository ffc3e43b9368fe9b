from twostars.spec import mistake

from .approaches import mixed_list
from .solution import coordinates


@mistake(part=1)
def lap_too_long(numbers: list[int], *, key: int, rounds: int) -> int:
    """You get this if a move wraps round the whole list's length, the moving number included."""
    values = [number * key for number in numbers]
    return sum(coordinates(values, mixed_list(values, rounds, len(values))))


@mistake(part=1)
def found_by_value(numbers: list[int], *, key: int, rounds: int) -> int:
    """You get this if a number is looked up by its value. Some values come more than once."""
    values = [number * key for number in numbers]
    circle = values.copy()
    for value in values * rounds:
        place = circle.index(value)
        circle.pop(place)
        circle.insert((place + value) % max(1, len(circle)), value)
    return sum(coordinates(circle, list(range(len(circle)))))
