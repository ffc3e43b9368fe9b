"""Three ways to read an expression."""

from collections.abc import Callable, Iterator
from math import prod

from twostars.progress import share, tracked
from twostars.spec import Approach, Part

from .solution import Expression


def next_step(expression: Expression, sums_first: bool) -> int:
    """Where the operator to work out next stands: in the first bracket to close."""
    end = expression.index(")") if ")" in expression else len(expression)
    start = end
    while start and expression[start - 1] != "(":
        start -= 1
    inside = expression[start:end]
    return start + (inside.index("+") if sums_first and "+" in inside else min(1, len(inside) - 1))


def rewritten(expression: Expression, place: int) -> tuple[Expression, int]:
    """The expression with one operator worked out, and the place of the result in it."""
    low, high, value = place, place + 1, expression[place]
    if isinstance(value, str):
        left, right = int(expression[place - 1]), int(expression[place + 1])
        low, high, value = low - 1, high + 1, left + right if value == "+" else left * right
    while low and expression[low - 1] == "(" and expression[high] == ")":
        low, high = low - 1, high + 1
    return [*expression[:low], value, *expression[high:]], low


def rewrite(expression: Expression, sums_first: bool) -> int:
    for _ in tracked(range(len(expression) // 2)):
        if len(expression) > 1:
            expression, _ = rewritten(expression, next_step(expression, sums_first))
    return int(expression[0])


def postfix(expression: Expression, rank: dict[str, int]) -> Iterator[int | str]:
    """Each operator waits on a stack until one comes that binds no tighter."""
    waiting = ["("]
    for token in [*expression, ")"]:
        if isinstance(token, int):
            yield token
            continue
        while token != "(" and waiting[-1] != "(" and rank[waiting[-1]] >= rank[token]:
            yield waiting.pop()
        if token == ")":
            waiting.pop()
        else:
            waiting.append(token)


def shunting_yard(expression: Expression, plus: int, times: int) -> int:
    """The operator with the higher rank binds tighter."""
    values: list[int] = []
    for token in postfix(expression, {")": 0, "+": plus, "*": times}):
        if isinstance(token, int):
            values.append(token)
        else:
            values[-2:] = [sum(values[-2:]) if token == "+" else prod(values[-2:])]
    return values[0]


def _parts(evaluate: Callable[[Expression, bool], int]) -> tuple[Part, Part]:
    def total(homework: list[Expression], sums_first: bool) -> int:
        result = 0
        for index, line in enumerate(homework):
            with share(index / len(homework), (index + 1) / len(homework)):
                result += sum(evaluate(whole, sums_first) for whole in tracked([line]))
        return result

    return lambda homework: total(homework, False), lambda homework: total(homework, True)


APPROACHES = (
    Approach(
        "rewrite",
        "Rewriting",
        "O(length²)",
        "Works out one operator of the innermost bracket, then writes the line out again.",
        *_parts(rewrite),
    ),
    Approach(
        "shunting-yard",
        "Shunting yard",
        "O(length)",
        "Reorders the line by a table of precedence, as a calculator does, then works it out.",
        *_parts(lambda line, sums_first: shunting_yard(line, 1 + sums_first, 1)),
    ),
)
