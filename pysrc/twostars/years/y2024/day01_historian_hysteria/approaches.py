from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Lists


def take_the_smallest(lists: Lists) -> int:
    left, right, total = list(lists.left), list(lists.right), 0
    for _ in tracked(lists.left):
        one, other = min(left), min(right)
        left.remove(one)
        right.remove(other)
        total += abs(one - other)
    return total


def count_each_time(lists: Lists) -> int:
    return sum(number * lists.right.count(number) for number in tracked(lists.left))


APPROACHES = (
    Approach(
        "scan",
        "Scan for each number",
        "O(n²)",
        "Reads a whole list again to find each smallest number, or to count each number.",
        take_the_smallest,
        count_each_time,
    ),
)
