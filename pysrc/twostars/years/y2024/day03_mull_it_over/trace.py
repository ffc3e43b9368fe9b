"""The reader's place in the memory, with the sound instructions picked out of the junk."""

from functools import partial
from re import Match

from twostars.frames import Item, Panel, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief

from .solution import product, switched

CONTEXT = 20  # characters on each side


def trace(memory: str, part: int) -> Trace:
    def judge(found: tuple[Match[str], bool]) -> Verdict:
        instruction, enabled = found
        counts = enabled or part == 1
        score = product(instruction) * counts
        if not instruction[1]:
            caption = f"{instruction[0]} switches products {'on' if enabled else 'off'}."
        elif counts:
            caption = f"{instruction[0]} adds {score:,}."
        else:
            caption = f"{instruction[0]} is passed over, since products are off."
        row: list[Item] = [(instruction[0], "good" if counts else "bad"), f"{score:,}"]
        return Verdict(score, caption, row, partial(_place, instruction))

    shown = [found for found in switched(memory) if part == 2 or found[0][1]]
    return tally(shown, judge, ["Instruction", "Adds"], lambda n: f"The sum is {brief(n)}.")


def _place(instruction: Match[str]) -> Panel:
    memory, (start, end) = instruction.string, instruction.span()
    before, after = memory[max(0, start - CONTEXT) : start], memory[end : end + CONTEXT]
    items: list[Item] = [(before, "dim"), (instruction[0], "hot"), (after, "dim")]
    return cells(f"The memory at character {start + 1:,}", items, key={"hot": "read now"})
