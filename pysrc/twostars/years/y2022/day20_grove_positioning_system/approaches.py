from twostars.progress import tracked
from twostars.spec import Approach

from .solution import coordinates


def mixed_list(values: list[int], rounds: int, lap: int) -> list[int]:
    order = list(range(len(values)))
    for move in tracked(range(rounds * len(values))):
        item = move % len(values)
        place = order.index(item)
        order.pop(place)
        order.insert((place + values[item]) % lap, item)
    return order


def one_list(numbers: list[int], *, key: int, rounds: int) -> int:
    values = [number * key for number in numbers]
    return sum(coordinates(values, mixed_list(values, rounds, max(1, len(values) - 1))))


APPROACHES = (
    Approach(
        "one-list",
        "One list",
        "O(n²) a round",
        "Searches the whole list for each number, takes it out and puts it back in.",
        one_list,
        one_list,
    ),
)
