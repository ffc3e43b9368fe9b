"""The program as it runs, and each number that a leap finds prime or not."""

from collections import deque
from collections.abc import Iterator

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.stories import evolution
from twostars.frames.views import program as listed
from twostars.words import brief, plural
from twostars.years.y2017.tablet.loops import least_factor, prime_leap
from twostars.years.y2017.tablet.machine import Machine
from twostars.years.y2017.tablet.programs import Program


def trace(program: Program, part: int) -> Trace:
    machine, lines = Machine(program, a=part - 1, h=0), list(map(str, program))
    tested: deque[Item] = deque(maxlen=12)

    def captions() -> Iterator[str]:
        yield f"Register a starts at {part - 1}, and the others at 0."
        products = 0
        for at in machine.steps():
            loop = machine.loops.get(at)
            if loop and machine.at != at + 1:
                number = machine.registers[loop.names["number"]]
                tried = plural(machine.products - products, "product")
                if loop.leap is prime_leap:
                    tested.append(
                        (brief(number), "blue" if least_factor(number) < number else "dim")
                    )
                yield f"The loop from line {at} tries {tried} against {brief(number)}: one leap."
            else:
                yield f"Line {at} ran “{lines[at]}”."
            products = machine.products

    def picture(_: str) -> list[Panel]:
        panels = listed(lines, machine.at, machine.named())
        latest = cells("Numbers tested", tested, key={"blue": "has a factor", "dim": "prime"})
        return [*panels, latest] if tested else panels

    def ending(_: str) -> tuple[str, int]:
        if part == 1:
            return f"It ends, having run mul {plural(machine.products, 'time')}.", machine.products
        return f"It ends with {brief(machine.registers['h'])} in h.", machine.registers["h"]

    return evolution(captions(), picture, lambda _, caption: caption, ending)
