"""Records the step-through of a `part`."""

from twostars import watching
from twostars.bridge import Emit, Json
from twostars.operations import reading, reporter


def serve(request: Json, emit: Emit) -> Json:
    params = request.get("params")
    return watching.record(reading(request), request["part"], params, reporter(emit))._asdict()
