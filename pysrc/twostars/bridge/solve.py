"""Answers an input, sending each part as soon as it is known."""

from contextlib import nullcontext

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.bridge.requests import reporter
from twostars.errors import PuzzleError, describe
from twostars.kernel import engines
from twostars.progress import by_time_alone
from twostars.services import detection, hints, solving
from twostars.services.notices import looks_real, notices
from twostars.text import Paste


def serve(request: Json, emit: Emit) -> None:
    """Takes `text`, `puzzle` (null detects it), `params` by part, and `interpret` for no kernels.

    A file's `path` or the open `year` may break a tie. Sends "found" with the puzzle, its
    `lookAlikes`, any notices and whether the text `looksReal`; then "started" and "part" for each.
    """
    paste, name = Paste(request["text"]), request.get("puzzle")
    hint = hints.from_path(request.get("path", ""), request.get("year"))
    reading = detection.read(catalog.find(name), paste) if name else detection.identify(paste, hint)
    puzzle, params = reading.puzzle, request.get("params", {})
    changed = {name: value for given in params.values() for name, value in given.items()}
    found = {"notices": notices(reading, changed), "looksReal": looks_real(puzzle, reading.paste)}
    alike = [other.id for other in reading.alike]
    emit({"type": "found", "puzzle": puzzle.id, "lookAlikes": alike, **found})
    for part in puzzle.parts:
        emit({"type": "started", "part": part})
        try:
            engine = engines.interpreted() if request.get("interpret") else nullcontext()
            with engine, by_time_alone():
                outcome = solving.run(reading, part, None, params.get(str(part)), reporter(emit))
            emit({"type": "part", "part": part, **outcome.described()})
        except PuzzleError as error:
            emit({"type": "part", "part": part, "error": describe(error)})
