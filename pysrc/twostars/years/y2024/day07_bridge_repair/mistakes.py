from twostars.spec import mistake

from .solution import Equation, holds, part1


@mistake(part=1)
def stops_with_terms_left(equations: list[Equation]) -> int:
    """You get this if an equation counts once the test value is reached, with terms unused."""
    return _stopping_early(equations, joining=False)


@mistake(part=2)
def stops_with_terms_left_when_joining(equations: list[Equation]) -> int:
    """You get this if an equation counts once the test value is reached, with terms unused."""
    return _stopping_early(equations, joining=True)


@mistake(part=1)
def keyed_by_test_value(equations: list[Equation]) -> int:
    """You get this if the equations are kept in a dictionary by test value. Two can share one."""
    return part1(list({equation.value: equation for equation in equations}.values()))


def _stopping_early(equations: list[Equation], joining: bool) -> int:
    return sum(
        value
        for value, terms in equations
        if any(holds(Equation(value, terms[: end + 1]), joining) for end in range(len(terms)))
    )
