"""Whether the visitor's answer is right. Ours stays in the worker."""

from twostars import solving
from twostars.bridge import Emit, Json
from twostars.check.answers import compare
from twostars.operations import reading, reporter


def serve(request: Json, emit: Emit) -> Json:
    part, params = request["part"], request.get("params")
    ours = solving.run(reading(request), part, None, params, reporter(emit)).answer
    return {"comparison": compare(request["answer"], ours)}
