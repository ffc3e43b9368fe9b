"""The ladder of inputs on which a visitor tries their program by hand."""

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.check.specimens import Specimens


def serve(request: Json, emit: Emit) -> Json:
    puzzle = catalog.find(request["puzzle"])
    catalog.require([puzzle], "generate")
    rungs = [
        {
            "input": case.text,
            "expected": case.expected,
            "real": case.real,
            "rarity": case.rarity,
            "ours": case.seconds,
        }
        for case in Specimens(puzzle, request["part"]).ladder()
    ]
    return {"rungs": rungs}
