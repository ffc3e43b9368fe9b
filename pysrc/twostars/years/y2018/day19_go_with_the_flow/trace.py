"""The program instruction by instruction, with its divisor loop taken in one leap."""

from twostars.frames import Frame, Trace
from twostars.frames.ledgers import Ledger
from twostars.words import brief
from twostars.years.y2018.device.listing import listing, machine_panels, watch
from twostars.years.y2018.device.loops import DIVISOR_SUM, LARGEST_FACTORED, divisors
from twostars.years.y2018.device.machine import Machine
from twostars.years.y2018.device.patterns import find
from twostars.years.y2018.device.programs import Program

from .solution import left_in_register_0


def trace(program: Program, part: int, *, register_0: int) -> Trace:
    registers, pointer = program.start(register_0), program.pointer
    caption = f"Register 0 starts at {registers[0]}. Writing to r{pointer} makes the program jump."
    yield Frame(caption, machine_panels(program, 0, registers, registers))
    with Machine(program) as machine:
        for addresses, names in list(find(DIVISOR_SUM, program))[:1]:
            yield from watch(machine, registers, {addresses.start})
            number, least = registers[names["number"]], registers[names["factor"]]
            if registers[pointer] == addresses.start and 1 <= least <= number <= LARGEST_FACTORED:
                yield from factor_pairs(program, addresses, number, least)
        yield from watch(machine, registers)
    answer = left_in_register_0(program, registers)
    registers[pointer] -= 1
    panels = machine_panels(program, registers[pointer], registers, registers)
    yield Frame(f"The program has halted, with {brief(answer)} in register 0.", panels, answer)


def factor_pairs(program: Program, loop: range, number: int, least: int) -> Trace:
    pairs, total = Ledger(f"Pairs that make {number:,}", "Factor", "Partner", "Sum of factors"), 0
    for factor in [factor for factor in divisors(number) if factor >= least]:
        total += factor
        yield pairs.step(
            f"The loops would try every pair of numbers up to {number:,}. "
            f"{factor:,} × {number // factor:,} is a hit, and adds {factor:,}.",
            [brief(factor), brief(number // factor), brief(total)],
            lambda: listing(program, loop.start, loop),
        )
