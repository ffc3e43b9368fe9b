"""Records a puzzle's step-through, thinning a long one so that memory stays bounded."""

import json
from typing import NamedTuple

from twostars import catalog
from twostars.frames import Frame
from twostars.progress import Progress, listening
from twostars.services import solving
from twostars.services.detection import Reading
from twostars.spec import Params

MAX_FRAMES = 400
MAX_BYTES = 12_000_000
_OPENING = 50  # the first steps are all kept: they are the ones that teach the rule


class Film(NamedTuple):
    frames: list[str]  # each is JSON: {"step", "caption", "panels"}
    steps: int  # how many there were before thinning
    answer: str


def record(
    reading: Reading, part: int, params: Params | None = None, progress: Progress | None = None
) -> Film:
    keywords = solving.arguments(reading.puzzle, part, params)
    trace = catalog.trace(reading.puzzle)
    kept: list[str] = []
    stride, size = 1, 0
    with solving.within_memory(), listening(progress):
        for step, item in enumerate(trace(reading.data, part, **keywords)):
            if isinstance(item, Frame) and item.answer is not None:
                return Film([*kept, _json(step, item)], step + 1, solving.written(item.answer))
            if step < _OPENING or (step - _OPENING) % stride == 0:
                kept.append(_json(step, item if isinstance(item, Frame) else item()))
                size += len(kept[-1])
                if len(kept) >= MAX_FRAMES or (size > MAX_BYTES and len(kept) > 2 * _OPENING):
                    kept[_OPENING:] = kept[_OPENING::2]
                    stride, size = stride * 2, sum(map(len, kept))
    raise AssertionError(f"The trace of {reading.puzzle.id} ended without an answer.")


def _json(step: int, frame: Frame) -> str:
    # Written out at once, since a panel may refer to lists that the trace goes on changing.
    described = {"step": step, "caption": frame.caption, "panels": frame.panels}
    return json.dumps(described, separators=(",", ":"))
