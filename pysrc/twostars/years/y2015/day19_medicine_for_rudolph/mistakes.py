from twostars.spec import mistake

from .grammar import elements, weight
from .machine import Machine, Rule, results
from .solution import part1


@mistake(part=1)
def repeats_counted(machine: Machine) -> int:
    """You get this if a molecule is counted once for each way to make it."""
    return sum(1 for _ in results(*machine))


@mistake(part=1)
def one_rule_each(machine: Machine) -> int:
    """You get this if only the last replacement for each element is kept, as in a plain map."""
    rules = [Rule(*pair) for pair in dict(machine.rules).items()]
    return part1(machine._replace(rules=rules))


@mistake(part=1)
def all_places_at_once(machine: Machine) -> int:
    """You get this if a replacement is made everywhere at once, and not in one place at a time."""
    rules, molecule = machine
    return len({molecule.replace(old, new) for old, new in rules if old in molecule})


@mistake(part=2)
def letters_for_elements(machine: Machine) -> int:
    """You get this if a count of the elements goes by letters. Some elements have two."""
    word = elements(machine.molecule)
    return weight(word) + len(machine.molecule) - len(word) - 1
