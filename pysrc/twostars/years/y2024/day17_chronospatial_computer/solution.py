"""Chronospatial Computer: the last number printed depends on the top digit of A alone."""

from collections.abc import Iterator
from itertools import count

from twostars.errors import NoAnswer
from twostars.text import Text

from .machine import Computer, loop_shift, states
from .meta import BLIND, GUESSES, STEPS

NO_COPY = "No value of A makes the program print itself."


def parse(text: Text) -> Computer:
    a, b, c = (
        text.line(i, f"Register {name}: {{value:natural}}")[0] for i, name in enumerate("ABC")
    )
    (program,) = text.line(3, "Program: {program:naturals}")
    if max(program) > 7:
        raise text.expected(3, "numbers from 0 to 7", str(max(program)))
    if len(program) < 2:
        raise text.expected(3, "an opcode and its operand")
    text.ends_after(4)
    return Computer(a, b, c, program)


def part1(computer: Computer) -> str:
    printed = [out for *_, out in STEPS.over(states(computer)) if out is not None]
    if not printed:
        raise NoAnswer("The program halts without printing anything.")
    return ",".join(map(str, printed))


def part2(computer: Computer) -> int:
    shift = loop_shift(computer.program)
    tries = GUESSES.over(guesses(computer, shift)) if shift else BLIND.over(in_turn(computer))
    for a, matched in tries:
        if matched == len(computer.program):
            return a
    raise NoAnswer(NO_COPY)


def guesses(computer: Computer, shift: int) -> Iterator[tuple[int, int]]:
    """Values of A, each with the length of the program's end that it prints, or else 0.

    Low digits go first, so of the values of one length the least comes first.
    """
    base, program = 1 << shift, computer.program
    waiting = [(digit, 1) for digit in reversed(range(1, base))]
    while waiting:
        a, length = waiting.pop()
        printed = next(out for *_, out in states(computer._replace(a=a)) if out is not None)
        fits = printed == program[-length]
        yield a, length * fits
        if fits and length < len(program):
            waiting += [(a * base + digit, length + 1) for digit in reversed(range(base))]


def in_turn(computer: Computer) -> Iterator[tuple[int, int]]:
    """Each A from 1, once an instruction: with 0, or the program's length once it has a copy."""
    program = computer.program
    for a in count(1):
        printed = 0
        for *_, out in states(computer._replace(a=a)):
            yield a, 0
            if out is not None:
                if printed == len(program) or out != program[printed]:
                    break
                printed += 1
        else:
            if printed == len(program):
                yield a, printed
