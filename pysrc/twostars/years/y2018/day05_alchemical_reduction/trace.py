"""The stack beside the units still to come; for part 2, a bar for each type taken out."""

from functools import partial

from twostars.frames import Frame, Item, Line, Panel, Trace, cells, series, table
from twostars.progress import tracked
from twostars.words import plural

from .solution import FLIP, react, without

SHOWN = 12  # units at each end
ONE_BY_ONE = 50
LEAPS = 100


def trace(polymer: bytes, part: int) -> Trace:
    return _reaction(polymer) if part == 1 else _removals(polymer)


def _reaction(polymer: bytes) -> Trace:
    stack, heights = bytearray(), [(0, 0)]
    for read, unit in enumerate(tracked(polymer), 1):
        reacted = bool(stack) and stack[-1] == unit ^ FLIP
        if reacted:
            stack.pop()
        else:
            stack.append(unit)
        if read <= ONE_BY_ONE or read % (1 + len(polymer) // LEAPS) == 0 or read == len(polymer):
            heights.append((read, len(stack)))
            yield partial(_step, polymer, read, stack, reacted, heights)
    caption = f"Every unit is read, and the stack holds {plural(len(stack), 'unit')}."
    yield Frame(caption, [_stack(stack, []), _chart(heights)], len(stack))


def _step(
    polymer: bytes, read: int, stack: bytearray, reacted: bool, heights: list[tuple[int, int]]
) -> Frame:
    unit = chr(polymer[read - 1])
    if reacted:
        caption = f"Unit {read:,}, {unit}, met {unit.swapcase()} on the stack, and both are gone."
        shown = _stack(stack, [(unit.swapcase(), "bad"), (unit, "bad")])
    else:
        caption = f"Unit {read:,}, {unit}, did not react, and went on the stack."
        shown = _stack(stack[:-1], [(unit, "hot")])
    coming = [*polymer[read : read + SHOWN].decode(), *"…" * (read + SHOWN < len(polymer))]
    return Frame(caption, [shown, cells("Still to come", coming), _chart(heights)])


def _stack(stack: bytearray, newest: list[Item]) -> Panel:
    items = [*"…" * (len(stack) > SHOWN), *stack[-SHOWN:].decode(), *newest]
    return cells("The stack", items, key={"hot": "new", "bad": "reacted"})


def _chart(heights: list[tuple[int, int]]) -> Panel:
    return series("The stack's height", [Line(heights, "blue")], axes=("units read", "units kept"))


def _removals(polymer: bytes) -> Trace:
    stable = react(polymer)
    lengths: dict[str, int] = {}
    for unit in sorted(set(polymer.lower())):
        name, left = chr(unit), len(without(stable, chr(unit)))
        taken = stable.lower().count(unit)
        lengths[name] = left
        caption = (
            f"Taking {name} and {name.upper()} out of the reacted polymer removed "
            f"{plural(taken, 'unit')}, and {len(stable) - taken - left:,} more then reacted."
        )
        yield Frame(caption, _standings(lengths, len(stable)))
    best = min(lengths, key=lengths.__getitem__)
    caption = f"Without {best} the polymer is shortest: {plural(lengths[best], 'unit')}."
    yield Frame(caption, _standings(lengths, len(stable)), lengths[best])


def _standings(lengths: dict[str, int], longest: int) -> list[Panel]:
    least = min(lengths.values())
    bars = [(ord(name) - 96, length) for name, length in lengths.items()]
    lines = [
        Line([bar for bar in bars if bar[1] > least], "blue"),
        Line([bar for bar in bars if bar[1] == least], "gold", "shortest"),
    ]
    axes = ("type taken out (a is 1)", "units left")
    ranked = sorted(lengths.items(), key=lambda item: item[1])[:5]
    return [
        series("What is left", lines, axes=axes, bars=True, bounds=(1, 0, 26, longest or 1)),
        table("The best so far", ["Without", "Units left"], ranked, current=0),
    ]
