"""Digital Plumber: each pipe joins two groups into one."""

from twostars.errors import NoAnswer
from twostars.lib.groups import Groups
from twostars.text import Text
from twostars.words import brief

Pipes = dict[int, list[int]]


def parse(text: Text) -> Pipes:
    records = text.each("{program:natural} <-> {others:naturals}")
    text.distinct((program for program, _ in records), "The program")
    pipes: Pipes = dict(records)
    for index, others in enumerate(pipes.values()):
        for other in others:
            if other not in pipes:
                message = f"Program {brief(other)} has no line. Was the paste cut off?"
                raise text.error(index, message)
    return pipes


def part1(pipes: Pipes) -> int:
    return grouped(pipes).size(place_of_zero(pipes))


def part2(pipes: Pipes) -> int:
    return grouped(pipes).count


def place_of_zero(pipes: Pipes) -> int:
    if 0 not in pipes:
        raise NoAnswer("There is no program 0.")
    return list(pipes).index(0)


def grouped(pipes: Pipes) -> Groups:
    """The groups of the programs' places in the list."""
    place = {program: index for index, program in enumerate(pipes)}
    groups = Groups(len(pipes))
    for program, others in pipes.items():
        for other in others:
            groups.join(place[program], place[other])
    return groups
