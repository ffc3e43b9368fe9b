"""Groups of up to five, with answers that all share, often none, and some that only a few give."""

from random import Random
from string import ascii_lowercase

from .solution import Group


def generate(rng: Random, size: int, rare: bool) -> str:
    groups: list[Group] = []
    while size:
        groups.append(_group(rng, min(size, rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 5, 5]))))
        size -= len(groups[-1])
    if rare:
        group = rng.choice(groups)
        group[0] += group[0][0]
    return "\n\n".join(map("\n".join, groups)) + "\n"


def _group(rng: Random, people: int) -> Group:
    questions = rng.sample(ascii_lowercase, rng.randint(1, 26))
    shared = rng.choice([0, 1, *rng.choices(range(len(questions) + 1), k=3)])
    group = []
    for _ in range(people):
        answers = questions[:shared] + [q for q in questions[shared:] if rng.random() < 0.4]
        rng.shuffle(answers)
        group.append("".join(answers) or rng.choice(questions))
    return group


def rarity(groups: list[Group]) -> str | None:
    if any(len(set(person)) < len(person) for group in groups for person in group):
        return "a person who gives the same answer twice"
    return "a group of more than five people" if max(map(len, groups)) > 5 else None
