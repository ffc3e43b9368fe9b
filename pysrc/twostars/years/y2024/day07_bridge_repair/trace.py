"""Each equation taken apart from the right: what is left to make as each term is undone."""

from functools import partial

from twostars.frames import Item, Panel, Trace, table
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, clipped

from .solution import Equation, Wanted, undone

SIGNS = {"+": "+", "*": "×", "|": "||"}


def trace(equations: list[Equation], part: int) -> Trace:
    def judge(equation: Equation) -> Verdict:
        (value, terms), stages = equation, list(undone(equation, joining=part == 2))
        operators = stages[-1].get(terms[0])
        if operators is None:
            caption = (
                f"No operators make {brief(value)} from {clipped(' '.join(map(str, terms)), 60)}."
            )
        else:
            rest = "".join(f" {SIGNS[sign]} {term}" for sign, term in zip(operators, terms[1:]))
            caption = f"From left to right, {clipped(f'{terms[0]}{rest}', 90)} = {brief(value)}."
        verdict: Item = ("no", "bad") if operators is None else ("yes", "good")
        working = partial(_working, terms, stages, operators)
        return Verdict(value * (operators is not None), caption, [brief(value), verdict], working)

    columns = ["Test value", "Holds"]
    return tally(equations, judge, columns, lambda n: f"Those that hold add up to {brief(n)}.")


def _working(terms: list[int], stages: list[Wanted], operators: str | None) -> Panel:
    rows: list[list[Item]] = []
    for term, wanted in zip(reversed(terms), stages[1:]):
        right = [v for v, tail in wanted.items() if operators and operators.endswith(tail)]
        if shown := right or list(wanted)[:1]:
            step = f"{SIGNS[wanted[shown[0]][0]]} {brief(term)}"
            rows.append([step, (brief(shown[0]), "good" if right else "plain"), len(wanted) - 1])
        else:
            rows.append([brief(term), ("nothing fits", "bad"), 0])
            break
    title = f"Back towards the first term, {brief(terms[0])}"
    return table(title, ["Undo", "Left to make", "Other ways"], rows[-12:])
