"""Each update as a row of pages, with a rule that it breaks, and the same pages put right."""

from functools import partial

from twostars.frames import Item, Key, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Ledger
from twostars.words import brief, clipped

from .solution import Manual, Update, broken, middle, ordered

KEY: Key = {"bad": "out of order", "gold": "the middle page"}


def trace(manual: Manual, part: int) -> Trace:
    ledger, total = Ledger("Updates", "Pages", "Order", "Adds", "Total"), 0
    for update in manual.updates:
        rule = broken(update, manual.before)
        score = middle(update) if part == 1 and not rule else 0
        tones: dict[int, Tone] = dict.fromkeys(rule or (), "bad")
        if rule:
            caption = f"Page {brief(rule[0])} must come before page {brief(rule[1])}."
        else:
            caption = "This update breaks no rule."
            tones = {middle(update): "gold"} if part == 1 else {}
        rows = [partial(_pages, "As it is written", update, tones)]
        if rule and part == 2:
            order = ordered(update, manual.before)
            score = middle(order)
            caption += f" Put right, the update has {brief(score)} in the middle."
            rows.append(partial(_pages, "Put right", order, {score: "gold"}))
        total += score
        verdict: Item = ("wrong", "bad") if rule else ("right", "good")
        row = [clipped(",".join(map(str, update)), 18), verdict, brief(score), brief(total)]
        yield ledger.step(caption, row, *rows)
    yield ledger.end(f"The middle pages add up to {brief(total)}.", total)


def _pages(title: str, update: Update, tones: dict[int, Tone]) -> Panel:
    key = {tone: KEY[tone] for tone in tones.values()}
    return cells(title, [(brief(page), tones.get(page, "plain")) for page in update], key=key)
