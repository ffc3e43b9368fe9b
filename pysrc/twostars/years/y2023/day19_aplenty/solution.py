"""Aplenty: a rule cuts a box of ratings into two boxes, so all parts can travel together."""

import re
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.intervals import Span
from twostars.progress import tracked
from twostars.text import Text
from twostars.words import quoted

from .meta import VISITS

CATEGORIES = "xmas"
ACCEPT, REJECT = VERDICTS = "a", "r"
RATINGS = Span(1, 4_000)
RULE = re.compile(r"([xmas])([<>])([0-9]+):(\w+)")
Box = tuple[Span, ...]  # a span for each category


class Rule(NamedTuple):
    category: int
    below: bool
    threshold: int
    target: str

    @property
    def cut(self) -> int:
        """The least rating on the upper side."""
        return self.threshold if self.below else self.threshold + 1


class Workflow(NamedTuple):
    rules: list[Rule]
    otherwise: str

    def targets(self) -> list[str]:
        return [*(rule.target for rule in self.rules), self.otherwise]


Workflows = dict[str, Workflow]


class System(NamedTuple):
    workflows: Workflows
    parts: list[tuple[int, ...]]


def parse(text: Text) -> System:
    """Part 2 needs no parts, so the workflows may stand alone."""
    above, below = text.split(r"\w", "a workflow like “in{x<5:A,R}”")
    rows = above.each("{name:word}{{{rules:text}}}")
    above.distinct((name for name, _ in rows), "The workflow")
    above.check(rows, lambda row: row[0] not in VERDICTS, "a name other than A or R")
    workflows = {name: workflow(above, index, rules) for index, (name, rules) in enumerate(rows)}
    for index, flow in enumerate(workflows.values()):
        for target in flow.targets():
            if target not in workflows and target not in VERDICTS:
                raise above.expected(index, "A, R or the name of a workflow", target)
    if "in" not in workflows:
        raise InputError("Expected a workflow named “in”, but found none.")
    return System(
        workflows, below.each("{{x={x:natural},m={m:natural},a={a:natural},s={s:natural}}}")
    )


def workflow(text: Text, index: int, written: str) -> Workflow:
    *tests, otherwise = written.replace(" ", "").split(",")
    rules = []
    for test in tests:
        if not (match := RULE.fullmatch(test)):
            raise text.expected(index, "a rule like “x<5:A”", test)
        category, sign, threshold, target = match.groups()
        rules.append(Rule(CATEGORIES.index(category), sign == "<", int(threshold), target))
    return Workflow(rules, otherwise)


def part1(system: System) -> int:
    if not system.parts:
        raise InputError("Expected parts after the workflows. Was the paste cut off?")
    return sum(sum(p) for p in tracked(system.parts) if route(system.workflows, p)[-1] == ACCEPT)


def part2(system: System) -> int:
    visits = VISITS.over(sorting(system.workflows))
    return sum(volume(box) for name, box in visits if name == ACCEPT)


def route(workflows: Workflows, part: Sequence[int]) -> list[str]:
    """The workflows that a part passes, and then its verdict."""
    names = ["in"]
    while names[-1] not in VERDICTS:
        if len(names) > len(workflows):
            raise endless(names[-1])
        rules, otherwise = workflows[names[-1]]
        met = (rule.target for rule in rules if (part[rule.category] < rule.cut) == rule.below)
        names.append(next(met, otherwise))
    return names


def sorting(workflows: Workflows) -> Iterator[tuple[str, Box]]:
    """Each box that arrives at a workflow or a verdict."""
    waiting: list[tuple[str, Box, int]] = [("in", (RATINGS,) * 4, 0)]
    while waiting:
        name, box, passed = waiting.pop()
        yield name, box
        if name in VERDICTS:
            continue
        if passed >= len(workflows):
            raise endless(name)
        rest = list(box)
        for rule in workflows[name].rules:
            lower, upper = rest[rule.category].split(rule.cut)
            taken = rest.copy()
            taken[rule.category] = lower if rule.below else upper
            rest[rule.category] = upper if rule.below else lower
            if all(taken):
                waiting.append((rule.target, tuple(taken), passed + 1))
        if all(rest):
            waiting.append((workflows[name].otherwise, tuple(rest), passed + 1))


def volume(box: Box) -> int:
    return prod(span.size for span in box)


def endless(name: str) -> NoAnswer:
    return NoAnswer(f"A part goes round for ever, by way of the workflow {quoted(name)}.")
