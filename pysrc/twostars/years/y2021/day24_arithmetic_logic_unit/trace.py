"""The answer run through the program, a digit at a time, with z shown as a stack."""

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells
from twostars.words import brief

from .alu import DIGITS, NAMES, Program, run
from .solution import FALLING, RISING, accepted, number, ties


def trace(program: Program, part: int) -> Trace:
    digits = accepted(program, FALLING if part == 1 else RISING)
    popping = {tie.later: tie for tie in ties(program)}
    ends = [at for at, instruction in enumerate(program) if instruction.name == "inp"][1:]

    def model(tones: dict[int, Tone]) -> Panel:
        items: list[Item] = [(digit, tones.get(at, "dim")) for at, digit in enumerate(digits)]
        return cells("The model number", items, indices=range(1, DIGITS + 1))

    for place, end in enumerate([*ends, len(program)]):
        registers = run(program[:end], digits) or ()
        tones: dict[int, Tone] = {**dict.fromkeys(range(place), "plain"), place: "hot"}
        caption = f"Digit {place + 1} is {'pushed, plus an offset' if popping else 'read'}."
        if tie := popping.get(place):
            tones[tie.earlier] = "blue"
            caption = (
                f"Digit {place + 1} pops the stack if it is digit {tie.earlier + 1} "
                f"{'minus' if tie.gap < 0 else 'plus'} {abs(tie.gap)}. The "
                f"{'highest' if part == 1 else 'lowest'} that fit are "
                f"{digits[tie.earlier]} and {digits[place]}."
            )
        panels = [model(tones), cells("Registers", map(brief, registers), indices=NAMES)]
        if popping:
            panels.insert(1, cells("z in base 26: the stack", _stack(registers[-1])))
        yield Frame(caption, panels)
    answer, gold = number(digits), model(dict.fromkeys(range(DIGITS), "gold"))
    yield Frame(f"z ends at 0, so the program accepts {answer}.", [gold, *panels[1:]], answer)


def _stack(z: int) -> list[Item]:
    places = [z // 26**power % 26 for power in reversed(range(DIGITS)) if z >= 26**power]
    return [(value, "violet") for value in places] or [("empty", "dim")]
