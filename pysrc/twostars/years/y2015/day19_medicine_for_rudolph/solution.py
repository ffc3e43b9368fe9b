"""Medicine for Rudolph: the replacements are a grammar, and the steps are a parse in it."""

from twostars.errors import InputError
from twostars.text import Text

from .grammar import grammar_of, is_even, parsed, reduced
from .machine import Machine, Move, Rule, results, searched


def parse(text: Text) -> Machine:
    rules, rest = text.split(r".*[=>]", "a replacement, like “H => HO”")
    replacements = rules.each("{old:word} => {new:word}", Rule)
    if not rest:
        raise InputError("Expected the molecule after the replacements. Was the paste cut off?")
    molecule = "".join(line for [line] in rest.records(r"(\w+)", "the molecule"))
    return Machine(replacements, molecule)


def part1(machine: Machine) -> int:
    return len({made for _, made in results(*machine)})


def part2(machine: Machine) -> int:
    return len(shortest_way(machine))


def shortest_way(machine: Machine) -> list[Move]:
    grammar = grammar_of(machine)
    if not grammar:
        return searched(machine)
    return (is_even(grammar) and reduced(grammar)) or parsed(grammar)
