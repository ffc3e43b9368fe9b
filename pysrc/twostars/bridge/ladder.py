"""The sizes at which the growth of a `puzzle` is charted."""

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.services import racing


def serve(request: Json, emit: Emit) -> Json:
    return racing.ladder(catalog.find(request["puzzle"]), request["part"])._asdict()
