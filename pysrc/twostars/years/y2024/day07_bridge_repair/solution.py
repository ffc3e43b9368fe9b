"""Bridge Repair: going forward every operator is possible, but going back few are."""

from collections.abc import Iterator
from typing import NamedTuple

from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import TERMS, WANTED

Wanted = dict[int, str]  # values for the first terms to make, each with the operators that follow


class Equation(NamedTuple):
    value: int
    terms: list[int]


def parse(text: Text) -> list[Equation]:
    equations = text.each("{test_value:natural}: {terms:naturals}", Equation)
    TERMS.check(max(len(equation.terms) for equation in equations))
    return equations


def part1(equations: list[Equation]) -> int:
    return sum(each.value for each in tracked(equations) if holds(each, joining=False))


def part2(equations: list[Equation]) -> int:
    return sum(each.value for each in tracked(equations) if holds(each, joining=True))


def holds(equation: Equation, joining: bool) -> bool:
    return equation.terms[0] in last(undone(equation, joining))


def undone(equation: Equation, joining: bool) -> Iterator[Wanted]:
    """What all the terms must make, then all but the last, and so on while anything can."""
    wanted = {equation.value: ""}
    yield wanted
    for index in range(len(equation.terms) - 1, 0, -1):
        term, earlier = equation.terms[index], {}
        shift = 10 ** len(str(term))
        for value, operators in wanted.items():
            if value >= term:
                earlier[value - term] = "+" + operators
            if term and value % term == 0:
                earlier[value // term] = "*" + operators
            elif term == value == 0:  # anything times 0 will do, such as the sum
                earlier[sum(equation.terms[:index])] = "*" + operators
            if joining and value % shift == term:
                earlier[value // shift] = "|" + operators
        if len(earlier) > WANTED.most:
            raise WANTED.error()
        wanted = earlier
        yield wanted
        if not wanted:
            return


def applied(operator: str, left: int, right: int) -> int:
    if operator == "|":
        shift: int = 10 ** len(str(right))
        return left * shift + right
    return left + right if operator == "+" else left * right
