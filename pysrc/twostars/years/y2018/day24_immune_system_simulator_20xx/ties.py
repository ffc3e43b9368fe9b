"""The rules do not say which of two groups with one initiative comes first, so try both."""

from collections.abc import Callable
from itertools import chain, permutations, product
from math import factorial, prod

from twostars.errors import NoAnswer
from twostars.progress import report, share

from .armies import Group
from .meta import ORDERS


def agreed(groups: list[Group], answer: Callable[[list[Group]], int]) -> int:
    """The answer, if it is the same in every order of the groups that tie."""
    ranks: dict[int, list[Group]] = {}
    for group in sorted(groups, key=lambda group: group.initiative):
        ranks.setdefault(group.initiative, []).append(group)
    if len(ranks) == len(groups):
        return answer(groups)
    orders = prod(factorial(len(tied)) for tied in ranks.values())
    ORDERS.check(orders)
    answers, refusals = set(), []
    for index, order in enumerate(product(*map(permutations, ranks.values()))):
        ranked = [group._replace(initiative=rank) for rank, group in enumerate(chain(*order))]
        with share(index / orders, (index + 1) / orders):
            try:
                answers.add(answer(ranked))
            except NoAnswer as refusal:
                refusals.append(refusal)
            report(1, 1)
        if len(answers) + bool(refusals) > 1:
            shared = ", ".join(str(rank) for rank, tied in ranks.items() if len(tied) > 1)
            raise NoAnswer(
                f"Some groups have the same initiative ({shared}), and the result depends on "
                "which of them comes first."
            )
    if refusals:
        raise refusals[0]
    return answers.pop()
