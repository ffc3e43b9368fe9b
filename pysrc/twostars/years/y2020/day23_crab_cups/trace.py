"""The circle beside its successor array, with each move's three writes lit."""

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells, ring
from twostars.kernel import U32, Memory
from twostars.progress import report

from .approaches import play
from .circle import Labels, circle, cups_after
from .solution import circle_size

IN_TWO_STEPS = 10  # moves
ONE_BY_ONE = 100  # a longer game then goes on in leaps
LEAPS = 100
WHOLE = 20  # cups; of a larger circle, only the stretches that matter are shown
STRETCH = 6
PICKING: Key = {"gold": "current", "blue": "picked up", "violet": "destination"}
PLACING: Key = {"gold": "was current", "blue": "moved", "violet": "destination"}


def trace(labels: Labels, part: int, *, cups: int | None, moves: int) -> Trace:
    cups = circle_size(labels, cups, part)
    with Memory() as memory:
        successor, current, done = circle(memory, labels, cups), labels[0], 0

        def picture(tones: dict[int, Tone], key: Key, *starts: int, written: Labels) -> list[Panel]:
            count = cups if cups <= WHOLE else 2 * STRETCH // len(starts)
            firsts = labels[:1] if cups <= WHOLE else starts
            runs = [[cup, *cups_after(memory, successor, cup, count - 1)] for cup in firsts]
            return [_circle(runs, cups, tones, key), _array(successor, runs, written)]

        caption = f"{cups:,} cups. The array holds, for each cup, the next one clockwise."
        yield Frame(caption, picture({current: "gold"}, PICKING, current, written=[]))
        while done < moves:
            leap = 0 if done < ONE_BY_ONE else min(moves - done - 1, moves // LEAPS)
            cup, done = play(successor, current, leap), done + leap + 1
            held = cups_after(memory, successor, cup, 3)
            below = ((cup - step - 1) % cups + 1 for step in range(1, 5))
            destination = next(label for label in below if label not in held)
            tones: dict[int, Tone] = {cup: "gold", destination: "violet"}
            tones |= dict.fromkeys(held, "blue")
            three = f"{held[0]}, {held[1]} and {held[2]}"
            if done <= IN_TWO_STEPS:
                caption = (
                    f"Move {done}: the crab picks up {three}. Counting down from {cup}, "
                    f"the first cup still in the circle is {destination}."
                )
                yield Frame(caption, picture(tones, PICKING, cup, destination, written=[]))
            current = play(successor, cup, 1)
            caption = f"Move {done:,}: {three} now follow {destination}. That took three writes."
            written = [cup, held[2], destination]
            yield Frame(caption, picture(tones, PLACING, cup, destination, written=written))
            report(done, moves)
        found = cups_after(memory, successor, 1, cups - 1 if part == 1 else 2)
        answer = "".join(map(str, found)) if part == 1 else found[0] * found[1]
        how = "read clockwise" if part == 1 else f"multiplied: {found[0]} × {found[1]}"
        panels = picture(dict.fromkeys(found[:WHOLE], "good"), {"good": "answer"}, 1, written=[])
        yield Frame(f"The answer is the cups after cup 1, {how}.", panels, answer)


def _circle(runs: list[Labels], cups: int, tones: dict[int, Tone], key: Key) -> Panel:
    """Stretches of the circle, joined where one runs into the other."""
    first, last = runs[0], runs[-1]
    if last[0] in first:
        runs = [list(dict.fromkeys(first + last))]
    elif first[0] in last:
        runs = [list(dict.fromkeys(last + first))]
    items: list[Item] = []
    for run in runs:
        items += [(cup, tones.get(cup, "plain")) for cup in run]
        items += ["…"] * (len(run) < cups)
    return ring("The circle", items, centre=f"{cups:,} cups", key=key)


def _array(successor: U32, runs: list[Labels], written: Labels) -> Panel:
    listed = sorted({cup for run in runs for cup in run})
    items: list[Item] = [(successor[cup], "hot" if cup in written else "plain") for cup in listed]
    return cells("The successor array", items, indices=listed, key={"hot": "written in this move"})
