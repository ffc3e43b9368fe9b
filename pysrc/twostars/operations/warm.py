"""Loads, while the worker has nothing to do, what any first solve needs. It imports no solution."""

from importlib import import_module

from twostars import detection
from twostars.bridge import Emit, Json
from twostars.kernel import engines


def serve(request: Json, emit: Emit) -> None:
    detection.openings()
    engines.current()
    import_module("twostars.operations.solve")
    import_module("twostars.kernel.compiler")
