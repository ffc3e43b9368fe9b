"""Whether the visitor's answer is right. Ours stays in the worker."""

from twostars.bridge import Emit, Json
from twostars.bridge.requests import reading, reporter
from twostars.check.answers import compare
from twostars.services import solving


def serve(request: Json, emit: Emit) -> Json:
    part, params = request["part"], request.get("params")
    ours = solving.run(reading(request), part, None, params, reporter(emit)).answer
    return {"comparison": compare(request["answer"], ours)}
