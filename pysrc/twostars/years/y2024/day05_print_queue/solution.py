"""Print Queue: the rules run in circles, but those within one update do not."""

from collections import defaultdict
from typing import NamedTuple

from twostars.errors import InputError, NoAnswer
from twostars.lib.search import bottom_up
from twostars.progress import tracked
from twostars.text import Text

from .meta import PAGES

Update = list[int]
Rules = dict[int, set[int]]  # for each page, those that must come before it


class Manual(NamedTuple):
    before: Rules
    updates: list[Update]


def parse(text: Text) -> Manual:
    head, tail = text.split(r"\d+ ?\|", "a rule like “47|53”")
    rules = head.each("{earlier:natural}|{later:natural}")
    head.check(rules, lambda rule: rule[0] != rule[1], "a rule about two different pages")
    updates: list[Update] = tail.each("{pages:naturals}", list)
    if not updates:
        raise InputError("Expected updates after the rules. Was the paste cut off?")
    tail.check(updates, lambda pages: len(pages) % 2, "an odd number of pages, to have a middle")
    tail.check(updates, lambda pages: len(set(pages)) == len(pages), "no page twice in an update")
    PAGES.check(max(map(len, updates)))
    before: Rules = defaultdict(set, {page: set() for update in updates for page in update})
    for earlier, later in rules:
        before[later].add(earlier)
    return Manual(dict(before), updates)


def part1(manual: Manual) -> int:
    return sum(middle(update) for update in manual.updates if not broken(update, manual.before))


def part2(manual: Manual) -> int:
    wrong = [update for update in manual.updates if broken(update, manual.before)]
    return sum(middle(ordered(update, manual.before)) for update in tracked(wrong))


def middle(update: Update) -> int:
    return update[len(update) // 2]


def broken(update: Update, before: Rules) -> tuple[int, int] | None:
    """A rule that the update breaks, if any."""
    for index, page in enumerate(update):
        if late := before[page].intersection(update[index:]):
            return min(late), page
    return None


def ordered(update: Update, before: Rules) -> Update:
    """An order that keeps the rules. Every other such order must have the same middle."""
    pages, name = set(update), f"the update that starts {update[0]},{update[1]}"
    order = list(
        bottom_up(
            update,
            lambda page: before[page] & pages,
            lambda page: f"The rules for {name} run in a circle through page {page}.",
        )
    )
    half = len(order) // 2
    ahead, behind = set(before[order[half]]) & pages, {order[half]}
    for page in reversed(order[:half]):
        if page in ahead:
            ahead |= before[page] & pages
    for page in order[half:]:
        if before[page] & behind:
            behind.add(page)
    if len(ahead) + len(behind) < len(order):
        raise NoAnswer(f"The rules leave more than one middle page for {name}.")
    return order
