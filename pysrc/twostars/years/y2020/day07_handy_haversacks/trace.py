"""The bag graph: searched outwards from gold, or totalled from the innermost bags up to it."""

from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, table
from twostars.frames.views import network
from twostars.progress import tracked
from twostars.words import brief, plural

from .solution import GOLD, Rules, bags_inside, outwards
from .tree import Tree

NAMED, WHOLE = 20, 45  # colours up to which each part draws them all
NEIGHBOURS = 8


def trace(rules: Rules, part: int) -> Trace:
    return _outwards(rules) if part == 1 else _inwards(rules)


def _outwards(rules: Rules) -> Trace:
    via = {step.state: step.before.state if step.before else GOLD for step in outwards(rules)}
    tree, seen = Tree({outer: inner for outer, inner in via.items() if outer != GOLD}), set[str]()
    every = dict.fromkeys([GOLD, *via])
    holds = {
        c: [inner for inner in rules.get(c, ()) if inner in every and inner != c] for c in every
    }

    def frame(caption: str, colour: str, answer: int | None = None) -> Frame:
        tones: dict[str, Tone] = {c: "blue" if c in seen else "dim" for c in every}
        tones |= {colour: "hot", GOLD: "gold"}
        key: Key = {"hot": "new", "blue": "found before", "dim": "not found yet"}
        size = NEIGHBOURS if len(via) > NAMED else len(every)
        near = network("The bags", holds, colour, tones=tones, key=key, size=size)
        if len(via) <= NAMED:
            return Frame(caption, [near], answer)
        return Frame(caption, [tree.picture(seen, via.get(colour, GOLD), colour), near], answer)

    yield frame("An arrow leads from a bag to what it holds. The search follows them back.", GOLD)
    for outer, inner in tracked(via.items()):
        seen.add(outer)
        caption = f"{outer.capitalize()} holds {inner}. That makes {plural(len(seen), 'colour')}."
        yield partial(frame, caption, outer)
    caption = f"No new holder is left: {plural(len(seen), 'colour')} can hold a shiny gold bag."
    yield frame(caption, GOLD, len(seen))


def _inwards(rules: Rules) -> Trace:
    inside = bags_inside(rules)
    holds = {colour: rules[colour] for colour in reversed(inside)}
    notes = dict.fromkeys(inside, "?")
    tones: dict[str, Tone] = dict.fromkeys(inside, "dim")

    def picture(colour: str) -> Panel:
        key: Key = {"hot": "just totalled", "blue": "totalled", "dim": "waiting"}
        size = WHOLE if len(inside) <= WHOLE else NEIGHBOURS
        now: dict[str, Tone] = {**tones, colour: "hot", GOLD: "gold"}
        return network("Inside gold", holds, colour, tones=now, notes=notes, key=key, size=size)

    def frame(colour: str) -> Frame:
        rows: list[list[Item]] = [
            [inner, f"{brief(n)} × (1 + {brief(inside[inner])})", brief(n * (1 + inside[inner]))]
            for inner, n in list(rules[colour].items())[:NEIGHBOURS]
        ]
        if more := len(rules[colour]) - len(rows):
            rows.append([(plural(more, "more colour"), "dim"), "", ""])
        rows.append(["in all", "", (brief(inside[colour]), "gold" if colour == GOLD else "hot")])
        sums = table(f"One {colour} bag", ["Colour", "Each, and what it holds", "Bags"], rows)
        caption = f"One {colour} bag holds {plural(inside[colour], 'bag')} in all."
        return Frame(caption, [picture(colour), sums], inside[GOLD] if colour == GOLD else None)

    colours = plural(len(inside) - 1, "colour")
    yield Frame(f"Gold has {colours} inside it. The innermost are totalled first.", [picture(GOLD)])
    for colour, total in tracked(inside.items()):
        notes[colour], tones[colour] = f"holds {brief(total)}", "blue"
        yield frame(GOLD) if colour == GOLD else partial(frame, colour)
