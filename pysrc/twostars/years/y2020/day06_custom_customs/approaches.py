"""Counting each question's answers, or letting sets do it."""

from collections.abc import Iterator
from string import ascii_lowercase

from twostars.progress import tracked
from twostars.spec import Approach

from .solution import Group


def tallies(groups: list[Group]) -> Iterator[tuple[int, int]]:
    """For each group and question, how many said yes, and out of how many."""
    for group in tracked(groups):
        for question in ascii_lowercase:
            yield sum(question in person for person in group), len(group)


APPROACHES = (
    Approach(
        "counting",
        "Count each question",
        "O(26 n)",
        "Counts the people who said yes to each question, and compares with 0 or the group's size.",
        lambda groups: sum(yes > 0 for yes, _ in tallies(groups)),
        lambda groups: sum(yes == people for yes, people in tallies(groups)),
    ),
)
