"""The program as it runs; for part 2, the digits of A as the search settles them."""

from functools import partial

from twostars.frames import Item, Panel, Trace, cells, window
from twostars.frames.ledgers import Ledger
from twostars.frames.stories import evolution
from twostars.frames.views import program
from twostars.words import brief, plural

from .machine import COMBO, Computer, State, instructions, loop_shift, states
from .solution import guesses, part1, part2

MEANINGS = (
    "adv: A = A >> {}",
    "bxl: B = B xor {}",
    "bst: B = {} mod 8",
    "jnz: if A, go to {}",
    "bxc: B = B xor C",
    "out: print {} mod 8",
    "bdv: B = A >> {}",
    "cdv: C = A >> {}",
)


def trace(computer: Computer, part: int) -> Trace:
    if part == 1:
        return _run(computer, part1(computer))
    answer, shift = part2(computer), loop_shift(computer.program)
    return _search(computer, shift, answer) if shift else _run(computer._replace(a=answer), answer)


def _run(computer: Computer, answer: int | str) -> Trace:
    lines = [
        MEANINGS[opcode].format("0123ABC?"[operand] if opcode in COMBO else operand)
        for opcode, operand in instructions(computer.program)
    ]
    printed: list[int] = []

    def noted(state: State) -> State:
        printed.extend(out for out in state[4:] if out is not None)
        return state

    def picture(state: State) -> list[Panel]:
        registers = dict(zip("ABC", state[1:4]))
        return [*program(lines, state[0] // 2, registers), cells("Output", printed[-40:])]

    def caption(number: int, state: State) -> str:
        news = f"prints {state[4]}" if state[4] is not None else "prints nothing"
        return f"Step {number + 1:,} {news}, and leaves A at {brief(state[1])}."

    def ending(_: State) -> tuple[str, int | str]:
        count = plural(len(printed), "number")
        return f"Started with A = {brief(computer.a)}, the program prints {count}.", answer

    return evolution(map(noted, states(computer)), picture, caption, ending)


def _search(computer: Computer, shift: int, answer: int) -> Trace:
    numbers = computer.program
    ledger, before = Ledger("Values that fit", "Numbers matched", "A"), 0

    def matched_end(length: int) -> Panel:
        start = len(numbers) - length
        shown = window(len(numbers), start, 32)
        items: list[Item] = [(numbers[at], "good" if at >= start else "dim") for at in shown]
        return cells("The program", items, key={"good": "printed"})

    def digits(a: int, length: int) -> Panel:
        items: list[Item] = [(a >> shift * at) % 2**shift for at in range(min(32, length))[::-1]]
        return cells(f"A in base {2**shift}", [*items[:-1], (a % 2**shift, "hot")])

    for a, length in guesses(computer, shift):
        if length:
            back = "That was a dead end. " if length <= before else ""
            caption = f"{back}A = {brief(a)} prints the last {plural(length, 'number')}."
            details = partial(matched_end, length), partial(digits, a, length)
            yield ledger.step(caption, [length, brief(a)], *details)
            before = length
        if length == len(numbers):
            break
    yield ledger.end(f"The least A that prints the whole program is {brief(answer)}.", answer)
