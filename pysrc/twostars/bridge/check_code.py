"""Checks a script, a step for each call: the page runs each job in its sandbox, and calls again.

The first request has a `script`. Later ones have the last job's `run`, or say how it was `lost`.
The reply is the next `job`, or the `report`.
"""

import pkgutil

from twostars import catalog
from twostars.bridge import Emit, Json
from twostars.check import checking, harness, lost
from twostars.check.harness.protocol import Run
from twostars.check.retrying import Earlier
from twostars.check.trials import Step, Steps
from twostars.check.verdicts import Report
from twostars.errors import UsageError

_current: tuple[Steps[Report], Step] | None = None


def serve(request: Json, emit: Emit) -> Json:
    global _current
    first = "script" in request
    try:
        if first:
            # A check cannot be begun again halfway, so it asks now for all the code it may import.
            catalog.require(catalog.everything(), "solution")
            catalog.require([catalog.find(request["puzzle"])], "generate")
            steps = checking.check(
                catalog.find(request["puzzle"]),
                request["script"],
                request["part"],
                request["text"] if request["text"].strip() else None,
                request.get("pointer"),
                request.get("seconds"),
                Earlier(request["part"], request["earlier"]) if request.get("earlier") else None,
            )
            step = next(steps)
        elif _current:
            steps, step = _current
            step = steps.send(_run(request, step))
        else:
            raise UsageError("The check was interrupted. Start it again.")
    except StopIteration as finished:
        _current = None
        return {"report": finished.value}
    _current = steps, step
    reply = step._asdict()
    return reply | {"harness": _harness()} if first else reply


def _run(request: Json, step: Step) -> Run:
    if "run" in request:
        run: Run = request["run"]
        return run
    left = request["lost"]
    remains = lost.Lost(left["printed"], left["seconds"])
    if left.get("reason"):
        return remains.died(left["reason"])
    return remains.stuck(step.job, left["ending"])


def _harness() -> dict[str, str]:
    """The source files that the sandbox needs."""
    names = [f"{module.name}.py" for module in pkgutil.iter_modules(harness.__path__)]
    return {
        name: (pkgutil.get_data(harness.__name__, name) or b"").decode()
        for name in ["__init__.py", *names]
    }
