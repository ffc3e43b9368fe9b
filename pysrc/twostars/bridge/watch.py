"""Records the step-through of a `part`."""

from twostars.bridge import Emit, Json
from twostars.bridge.requests import reading, reporter
from twostars.services import watching


def serve(request: Json, emit: Emit) -> Json:
    params = request.get("params")
    return watching.record(reading(request), request["part"], params, reporter(emit))._asdict()
