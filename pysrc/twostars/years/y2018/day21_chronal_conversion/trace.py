"""The way to the first comparison, then the values that would halt the program."""

from functools import partial
from itertools import islice

from twostars.errors import NoAnswer
from twostars.frames import Dots, Frame, Panel, Trace, series
from twostars.frames.ledgers import Ledger
from twostars.words import brief, plural
from twostars.years.y2018.device.listing import listing, machine_panels, watch
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.programs import Program

from . import search

MOST_DOTS = 1_200


def trace(program: Program, part: int) -> Trace:
    registers, uses = program.start(0), search.uses(program, {0})
    caption = f"Register 0 is used by {plural(len(uses), 'instruction')}. Run up to its first use."
    yield Frame(caption, machine_panels(program, min(uses, default=0), registers, registers))
    with Machine(program) as machine:
        yield from watch(machine, registers, uses)
    with Machine(program) as machine:
        halts = list(islice(search.halts(machine), 1 if part == 1 else None))
    if not halts:
        raise NoAnswer(search.NEVER)
    ledger = Ledger("Values that halt it", "Order", "Instructions", "Register 0")
    points = [(order, min(halt.value, 2**53)) for order, halt in enumerate(halts, 1)]
    code = partial(listing, program, registers[program.pointer])
    for order, (steps, value) in enumerate(halts, 1):
        caption = f"With {brief(value)} in register 0, it runs {plural(steps, 'instruction')}."
        detail = code if part == 1 else partial(scatter, points, order)
        yield ledger.step(caption, [brief(order), brief(steps), brief(value)], detail)
        if steps == halts[-1].steps:
            break
    yield ledger.end(f"{caption} No value halts it {'sooner' if part == 1 else 'later'}.", value)


def scatter(points: list[tuple[int, int]], order: int) -> Panel:
    stride = 1 + len(points) // MOST_DOTS
    earlier = "earlier values" if stride == 1 else f"one in {stride} of the earlier values"
    dots = [
        Dots(points[: order - 1 : stride], "blue", earlier),
        Dots([points[order - 1]], "gold", "this value"),
    ]
    bounds = (0, 0, len(points) + 1, max(value for _, value in points) + 1)
    return series("The values in turn", dots=dots, axes=("Order", "Register 0"), bounds=bounds)
