"""The Halting Problem: run the Turing machine, on a tape that grows at both ends."""

from twostars.kernel import Memory
from twostars.progress import chunks
from twostars.text import Text

from .meta import STEPS
from .turing import Blueprint, Machine, Rule

BEGIN = "Begin in state {state:word}."
PERFORM = "Perform a diagnostic checksum after {steps:natural} {_steps:steps|step}."
STATE = "In state {state:word}:"
IF = "If the current value is {value:0|1}:"
WRITE = "- Write the value {value:0|1}."
MOVE = "- Move one slot to the {side:left|right}."
CONTINUE = "- Continue with state {state:word}."


def parse(text: Text) -> Blueprint:
    [start], [steps] = text.line(0, BEGIN), text.line(1, PERFORM)
    STEPS.check(steps)
    rules: dict[tuple[str, int], Rule] = {}
    mentions = [(0, start)]
    for top in range(2, max(3, len(text)), 9):
        [state] = text.line(top, STATE)
        for at in (top + 1, top + 5):
            [read], [write] = text.line(at, IF), text.line(at + 1, WRITE)
            [side], [following] = text.line(at + 2, MOVE), text.line(at + 3, CONTINUE)
            if (state, int(read)) in rules:
                raise text.error(at, f"This state already has a rule for the value {read}.")
            rules[state, int(read)] = Rule(int(write), side == "right", following)
            mentions.append((at + 3, following))
    for index, state in mentions:
        if (state, 0) not in rules:
            raise text.expected(index, "a state that the blueprint describes", state)
    return Blueprint(start, steps, rules)


def part1(blueprint: Blueprint) -> int:
    with Memory() as memory:
        machine = Machine(memory, blueprint)
        for low, high in chunks(blueprint.steps):
            machine.run(high - low)
        return machine.checksum()
