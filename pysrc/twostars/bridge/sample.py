"""Makes an input of our own, as large as a real one."""

from twostars import api
from twostars.bridge import Emit, Json


def serve(request: Json, emit: Emit) -> str:
    return api.generate(request["puzzle"], seed=request["seed"])
