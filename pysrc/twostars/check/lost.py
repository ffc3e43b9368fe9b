"""What stands for the result of a run whose process or sandbox never answered."""

import re
from typing import NamedTuple

from twostars.check.harness.protocol import WALL_FACTOR, Job, Run

_SLACK = 1.5  # the harness's own clock gets every chance to stop the run first


def deadline(job: Job, grace: float | None = None) -> float:
    """Seconds after which the host is thrown away: from the start, or from a cue's line."""
    return (job["seconds"] if grace is None else grace) * WALL_FACTOR + _SLACK


class Lost(NamedTuple):
    output: list[str]  # what the harness passed on before that
    seconds: float

    def stuck(self, job: Job) -> Run:
        """It was inside one long call, where no signal reaches it."""
        run = self._run()
        run["ending"] = "cut" if self.seconds < deadline(job) else "timeout"
        run["seconds"] = min(self.seconds, job["seconds"])
        return run

    def died(self, reason: str) -> Run:
        run = self._run()
        message = f"Python itself ended: {reason}."
        if re.search(r"call stack|too much recursion", reason, re.IGNORECASE):
            run["ending"], message = "unable", "It recurses more deeply than a browser allows."
        run["crash"] = {"name": "fatal", "message": message, "traceback": message, "line": None}
        return run

    def _run(self) -> Run:
        return Run(
            ending="crashed", output=self.output, seconds=self.seconds, read=True, spoiled=True
        )
