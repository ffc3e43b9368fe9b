"""What the operations share in reading a request and reporting on it."""

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.progress import Progress
from twostars.services import detection
from twostars.text import Paste


def reading(request: Json) -> detection.Reading:
    """The request's `text`, parsed for its `puzzle`."""
    return detection.read(catalog.find(request["puzzle"]), Paste(request["text"]))


def reporter(emit: Emit) -> Progress:
    return lambda done, total: emit({"type": "progress", "done": done, "total": total})
