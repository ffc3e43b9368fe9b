"""Duet: a program runs until it must wait, so two can take turns and need no threads."""

from collections.abc import Iterator

from twostars.errors import NoAnswer
from twostars.text import Text
from twostars.years.y2017.tablet.machine import Machine
from twostars.years.y2017.tablet.programs import Program, read


def parse(text: Text) -> Program:
    return read(text, "snd set add mul mod rcv jgz")


def part1(program: Program) -> int:
    machine = Machine(program)
    for _ in solo(machine):
        pass
    return machine.outbox[-1]


def part2(program: Program) -> int:
    pair = Machine(program, p=0), Machine(program, p=1)
    for _ in turns(*pair):
        pass
    return pair[1].sent


def solo(machine: Machine) -> Iterator[int]:
    """The lines that run, until a `rcv` recovers a sound: the last of the outbox."""
    yield from machine.steps()
    while not machine.ended and not machine.registers[machine.program[machine.at].x]:
        machine.at += 1
        machine.spend(1)
        yield machine.at - 1
        yield from machine.steps()
    if machine.ended:
        raise NoAnswer("The program ends without recovering a sound.")
    if not machine.outbox:
        raise NoAnswer("The program recovers a sound before it has played one.")


def turns(first: Machine, second: Machine) -> Iterator[Machine]:
    """Each machine after its turn, until neither can go on."""
    first.outbox, second.outbox = second.inbox, first.inbox
    while not (first.stopped and second.stopped):
        first.run()
        yield first
        first, second = second, first
