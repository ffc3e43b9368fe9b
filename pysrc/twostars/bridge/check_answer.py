"""Whether the visitor's answer is right. Ours stays in the worker."""

from twostars.bridge import Emit, Json
from twostars.bridge.requests import reading, reporter
from twostars.check.answers import advice, compare
from twostars.services import solving


def serve(request: Json, emit: Emit) -> Json:
    part, params = request["part"], request.get("params")
    ours = solving.run(reading(request), part, None, params, reporter(emit)).answer
    comparison = compare(request["answer"], ours)
    note = advice(request["answer"], ours) if comparison == "right" else None
    return {"comparison": comparison, "advice": note} if note else {"comparison": comparison}
