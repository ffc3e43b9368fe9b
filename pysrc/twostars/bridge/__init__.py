"""The one entry that the page's worker calls. Requests, events and results are plain JSON."""

import json
from collections.abc import Callable
from importlib import import_module
from time import perf_counter
from typing import Any

from twostars.catalog import packs
from twostars.errors import PuzzleError, describe

Json = dict[str, Any]
Emit = Callable[[Json], None]

_PROGRESS_INTERVAL = 0.08  # seconds


def handle(operation: str, request: str, send: Callable[[str], object]) -> str:
    """Run `serve(request, emit)` of the module `twostars.bridge.<operation>`.

    Returns {"result": ...}, {"error": ...}, or {"needs": [...]} with the packs to mount before the
    request is made again. Events go to `send` on the way. Only here is progress throttled: an event
    {"type": "progress", "done", "total"} may be dropped, but not the last.
    """
    last = perf_counter()

    def emit(event: Json) -> None:
        nonlocal last
        if event["type"] == "progress":
            if perf_counter() - last < _PROGRESS_INTERVAL and event["done"] < event["total"]:
                return
            last = perf_counter()
        send(json.dumps(event))

    try:
        if operation.startswith("check_"):
            packs.require([packs.CHECKER])
        serve = import_module(f"twostars.bridge.{operation}").serve
        return json.dumps({"result": serve(json.loads(request), emit)})
    except packs.Missing as missing:
        return json.dumps({"needs": missing.args})
    except PuzzleError as error:
        return json.dumps({"error": describe(error)})
