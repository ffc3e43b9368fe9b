"""The circle beside its successor array, with each move's three writes lit."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, ring
from twostars.kernel import U32, Memory
from twostars.progress import report

from . import solution
from .approaches import play
from .solution import MOST_WRITTEN, Labels

ONE_BY_ONE = 100  # moves; a longer game then goes on in leaps
LEAPS = 100
SHOWN = 20  # cups


def trace(labels: Labels, part: int, *, cups: int | None, moves: int) -> Trace:
    cups = solution.circle_size(labels, cups, MOST_WRITTEN if part == 1 else None)
    with Memory() as memory:
        successor, current, done = solution.circle(memory, labels, cups), labels[0], 0
        run = memory.zeros(U32, min(cups, SHOWN))
        picture = partial(_picture, successor, run)
        caption = f"{cups:,} cups. The array holds, for each cup, the next one clockwise."
        yield Frame(caption, picture(current, {current: "gold"}, {}))
        while done < moves:
            leap = 0 if done < ONE_BY_ONE else min(moves - done - 1, moves // LEAPS)
            cup = play(successor, current, leap)
            solution.follow(successor, cup, run)
            held = list(run[:3])
            current, done = play(successor, cup, 1), done + leap + 1
            below = ((cup - step - 1) % cups + 1 for step in range(1, 5))
            destination = next(label for label in below if label not in held)
            tones: dict[int, Tone] = {cup: "gold", destination: "violet"}
            tones |= dict.fromkeys(held, "blue")
            caption = (
                f"Move {done:,}: the cups {held[0]}, {held[1]} and {held[2]} left cup {cup} and "
                f"now follow cup {destination}. Only three entries of the array changed."
            )
            written = dict.fromkeys((cup, held[2], destination), "hot")
            yield Frame(caption, picture(1 if cups <= SHOWN else cup, tones, written))
            report(done, moves)
        found = memory.zeros(U32, cups - 1 if part == 1 else 2)
        solution.follow(successor, 1, found)
        answer = "".join(map(str, found[:])) if part == 1 else found[0] * found[1]
        how = "read clockwise" if part == 1 else f"{found[0]} and {found[1]}, multiplied"
        panels = picture(1, dict.fromkeys(found[:SHOWN], "good"), {})
        yield Frame(f"The answer is the cups after cup 1, {how}.", panels, answer)


def _picture(
    successor: U32, run: U32, start: int, tones: dict[int, Tone], written: dict[int, str]
) -> list[Panel]:
    solution.follow(successor, start, run)
    near = [start, *run[:-1]]
    items: list[Item] = [(cup, tones.get(cup, "plain")) for cup in near]
    if len(near) < len(successor) - 1:
        items.append("…")
    listed = sorted({*near, *written})
    return [
        ring(
            "The circle",
            items,
            key={"gold": "was current", "blue": "moved", "violet": "destination", "good": "answer"},
        ),
        cells(
            "The successor array",
            [(successor[cup], "hot" if cup in written else "plain") for cup in listed],
            indices=listed,
            key={"hot": "written in this move"},
        ),
    ]
