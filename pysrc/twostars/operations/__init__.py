"""What the page can ask of Python, a module each, with `serve(request, emit)`. See bridge.py."""

from twostars import catalog, detection
from twostars.bridge import Emit, Json
from twostars.progress import Progress
from twostars.text import Paste


def reading(request: Json) -> detection.Reading:
    """The request's `text`, parsed for its `puzzle`."""
    return detection.read(catalog.find(request["puzzle"]), Paste(request["text"]))


def reporter(emit: Emit) -> Progress:
    return lambda done, total: emit({"type": "progress", "done": done, "total": total})
