"""The run of different letters, growing and being cut back as the signal goes by."""

from twostars.frames import Item, Key, Panel, Tone, Trace, cells, window
from twostars.frames.stories import evolution

from .solution import runs

KEY: Key = {"blue": "all different", "hot": "just read", "bad": "its earlier copy"}


def trace(signal: str, part: int, *, length: int) -> Trace:
    def picture(run: tuple[int, int]) -> list[Panel]:
        start, end = run
        found = end - start == length
        tones: dict[int, Tone] = dict.fromkeys(range(start, end), "gold" if found else "blue")
        if not found:
            tones[end - 1] = "hot"
        if start and signal[start - 1] == signal[end - 1]:
            tones[start - 1] = "bad"
        shown = window(len(signal), end - 8, 24)
        letters: list[Item] = [(signal[at], tones.get(at, "dim")) for at in shown]
        key: Key = {"gold": "the marker"} if found else KEY
        return [cells("The signal", letters, indices=[at + 1 for at in shown], key=key)]

    def caption(_: int, run: tuple[int, int]) -> str:
        start, end = run
        return (
            f"Letter {end:,} is {signal[end - 1]}. The run without repeats is {end - start} long."
        )

    def ending(run: tuple[int, int]) -> tuple[str, int]:
        return f"The marker {signal[run[0] : run[1]]} ends at letter {run[1]:,}.", run[1]

    return evolution(runs(signal, length), picture, caption, ending)
