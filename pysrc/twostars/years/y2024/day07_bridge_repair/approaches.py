from functools import partial

from twostars.errors import Unsuited
from twostars.progress import report
from twostars.spec import Approach

from .solution import Equation

MOST_TERMS = 13


def forward(equations: list[Equation], joining: bool) -> int:
    if any(len(terms) > MOST_TERMS for _, terms in equations):
        raise Unsuited(f"Trying every choice takes equations of up to {MOST_TERMS} terms.")
    work = [(2 + joining) ** len(terms) for _, terms in equations]
    total, done, whole = 0, 0, sum(work)
    for (value, terms), choices in zip(equations, work):
        results = terms[:1]
        for term in terms[1:]:
            shift = 10 ** len(str(term))
            joined = [result * shift + term for result in results] if joining else []
            results = [r + term for r in results] + [r * term for r in results] + joined
        total += value * (value in results)
        done += choices
        report(done, whole)
    return total


APPROACHES = (
    Approach(
        "forward",
        "Try every choice",
        "O(3^terms)",
        "Works out every result that the terms can make, from left to right.",
        partial(forward, joining=False),
        partial(forward, joining=True),
    ),
)
