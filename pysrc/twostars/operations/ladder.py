"""The sizes at which the growth of a `puzzle` is charted."""

from twostars import catalog, racing
from twostars.bridge import Emit, Json


def serve(request: Json, emit: Emit) -> Json:
    return racing.ladder(catalog.find(request["puzzle"]), request["part"])._asdict()
