"""Equations made from random operators. Some are then spoilt, and a few share their test value."""

from random import Random

from twostars.making import lines

from .solution import Equation, applied


def generate(rng: Random, size: int, rare: bool) -> str:
    equations = [_equation(rng, 12 if size > 30 else 6, rare) for _ in range(size)]
    for index in range(3, size, 400):
        equations[index] = equations[index]._replace(value=equations[index - 1].value)
    rng.shuffle(equations)
    return lines(f"{value}: {' '.join(map(str, terms))}" for value, terms in equations)


def _equation(rng: Random, most: int, rare: bool) -> Equation:
    lengths = [1] * rng.randint(3, most)
    for _ in range(min(len(lengths), 15 - len(lengths))):
        place = rng.randrange(len(lengths))
        lengths[place] = min(3, lengths[place] + 1)
    terms = [rng.randrange(10 ** (length - 1), 10**length) for length in lengths]
    if rare:
        terms[rng.randrange(len(terms))] = 0
    operators, value = rng.choice(["+*", "+*|"]), terms[0]
    for term in terms[1 : -1 if rng.random() < 0.05 else None]:
        value = applied(rng.choice(operators), value, term)
    return Equation(value + rng.choice([0, 0, rng.randint(1, 9)]), terms)


def rarity(equations: list[Equation]) -> str | None:
    if any(0 in (value, *terms) for value, terms in equations):
        return "a 0 among the numbers"
    if any(len(terms) < 2 for _, terms in equations):
        return "an equation of one term"
    return "a term of over three digits" if any(max(e.terms) > 999 for e in equations) else None
