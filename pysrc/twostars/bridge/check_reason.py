"""Explains a failure that the page has already shown, in events {"type": "piece", "piece"}.

A request has a program's `runs`, or the visitor's `text` with their wrong `answer`.
"""

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.bridge.requests import reading
from twostars.check import explaining
from twostars.check.suspects import Attempt
from twostars.services import solving


def serve(request: Json, emit: Emit) -> Json:
    puzzle, part, params = catalog.find(request["puzzle"]), request["part"], request.get("params")
    catalog.require([puzzle], "mistakes")  # later, a missing pack would pass for a failed mistake
    if "runs" in request:
        pieces = explaining.of_failure(puzzle, part, request["runs"])
    else:
        read = reading(request)
        ours = solving.run(read, part, None, params)
        attempt = Attempt(read, part, ours.answer, request["answer"], params)
        pieces = explaining.of_answer(attempt, ours.seconds)
    for piece in pieces:
        emit({"type": "piece", "piece": piece})
    return {}
