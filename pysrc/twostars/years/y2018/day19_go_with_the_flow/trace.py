"""The program instruction by instruction, with its divisor loop taken in one leap."""

from itertools import accumulate

from twostars.frames import Frame, Trace, table, window
from twostars.years.y2018.device.listing import brief, listing, register_panel, watch
from twostars.years.y2018.device.loops import DIVISOR_SUM, LARGEST_FACTORED, divisors
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.patterns import find
from twostars.years.y2018.device.programs import Program

from .solution import left_in_register_0


def trace(program: Program, part: int, *, register_0: int) -> Trace:
    registers, pointer = program.start(register_0), program.pointer
    caption = f"Register 0 starts at {registers[0]}. Writing to r{pointer} makes the program jump."
    yield Frame(caption, [listing(program, 0), register_panel(registers, registers, pointer)])
    with Machine(program) as machine:
        for addresses, names in list(find(DIVISOR_SUM, program))[:1]:
            yield from watch(machine, registers, {addresses.start})
            number, least = registers[names["number"]], registers[names["factor"]]
            if registers[pointer] == addresses.start and 1 <= least <= number <= LARGEST_FACTORED:
                yield from _factor_pairs(program, addresses, number, least)
        yield from watch(machine, registers)
    answer = left_in_register_0(program, registers)
    registers[pointer] -= 1
    panels = [listing(program, registers[pointer]), register_panel(registers, registers, pointer)]
    yield Frame(f"The program has halted, with {brief(answer)} in register 0.", panels, answer)


def _factor_pairs(program: Program, loop: range, number: int, least: int) -> Trace:
    factors = [factor for factor in divisors(number) if factor >= least]
    totals = list(accumulate(factors))
    for index, factor in enumerate(factors):
        shown = window(index + 1, index)
        rows = [[f"{n:,}" for n in (factors[i], number // factors[i], totals[i])] for i in shown]
        pairs = table(
            f"Pairs that multiply to {number:,}",
            ["Factor", "Partner", "Sum of factors"],
            rows,
            current=len(rows) - 1,
        )
        caption = (
            f"The loops would try every pair of numbers up to {number:,}. "
            f"{factor:,} × {number // factor:,} is a hit, and adds {factor:,}."
        )
        yield Frame(caption, [listing(program, loop.start, loop), pairs])
