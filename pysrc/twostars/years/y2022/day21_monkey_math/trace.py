"""The monkeys yelling; in part 2, those between you and the root, whose yells are formulas."""

from functools import partial

from twostars.frames import Edge, Node, Panel, Trace, graph
from twostars.frames.ledgers import Ledger
from twostars.words import brief

from .formulas import UNKNOWN, Linear
from .solution import ROOT, YOU, Jobs, Yell, as_difference, part1, part2, yells


def trace(jobs: Jobs, part: int) -> Trace:
    answer = part1(jobs) if part == 1 else part2(jobs)
    jobs = jobs if part == 1 else as_difference(jobs)
    heard = dict(yells(jobs, {} if part == 1 else {YOU: UNKNOWN}))

    def picture(name: str, awaited: tuple[str, ...]) -> Panel:
        nodes = [Node(other, "blue", _written(heard[other])) for other in dict.fromkeys(awaited)]
        edges = [Edge(node.name, name) for node in nodes]
        return graph("Who is heard", [*nodes, Node(name, "hot", _written(heard[name]))], edges)

    ledger = Ledger("Yells", "Monkey", "Job", "Yell")
    for name, yell in heard.items():
        job = jobs[name]
        if isinstance(job, tuple) and job[0] in heard and (part == 1 or not isinstance(yell, int)):
            row = [name, " ".join(job), _written(yell)]
            caption = f"Monkey {name} works out {row[1]}, and yells {row[2]}."
            yield ledger.step(caption, row, partial(picture, name, job[::2]))
    closing = f"Monkey {ROOT} yells" if part == 1 else "The root's two numbers are equal if x is"
    yield ledger.end(f"{closing} {brief(answer)}.", answer)


def _written(yell: Yell) -> str:
    if isinstance(yell, int):
        return brief(yell)
    if yell.below == (0, 1):
        return _linear(yell.above)
    return " / ".join(f"({_linear(terms)})" if terms[0] else _linear(terms) for terms in yell)


def _linear(terms: Linear) -> str:
    factor, constant = terms
    if not factor:
        return brief(constant)
    rest = f" {'+' if constant > 0 else '-'} {brief(abs(constant))}" if constant else ""
    return f"{'' if factor == 1 else brief(factor)}x{rest}"
