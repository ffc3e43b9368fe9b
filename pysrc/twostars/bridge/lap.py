"""Times one `approach`, on the `text` or at one `size` of the ladder.

The event "started" says that the input is ready and the `budget` has begun to run.
"""

from functools import lru_cache

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.bridge.requests import reading
from twostars.services import racing

_at_size = lru_cache(maxsize=1)(racing.at_size)  # every approach is given a size in turn


def serve(request: Json, emit: Emit) -> Json:
    puzzle = catalog.find(request["puzzle"])
    catalog.require([puzzle], "approaches")  # before "started", since the call is then made again
    if "size" in request:
        parsed, params = _at_size(puzzle, request["part"], request["text"], request["size"])
    else:
        parsed, params = reading(request), request.get("params", {})
    emit({"type": "started"})
    return racing.lap(
        parsed,
        request["part"],
        request["approach"],
        params,
        interpreted=request.get("interpreted", False),
        budget=request.get("budget"),
        advanced=lambda share: emit({"type": "progress", "done": share, "total": 1}),
    )._asdict()
