"""What stands for the result of a run whose process or sandbox never answered."""

import re
from typing import NamedTuple

from twostars.check.harness.protocol import Ending, Job, Run


class Lost(NamedTuple):
    printed: list[tuple[str, str]]  # the lines that the harness passed on before, with their sites
    seconds: float

    def stuck(self, job: Job, ending: Ending) -> Run:
        """It was inside one long call, where no tick reaches it."""
        run = self._run(ending)
        run["seconds"] = (
            job["seconds"] if ending == "timeout" else min(self.seconds, job["seconds"])
        )
        return run

    def died(self, reason: str) -> Run:
        run = self._run("crashed")
        message = f"Python itself ended: {reason}."
        if re.search(r"call stack|too much recursion", reason, re.IGNORECASE):
            run["ending"], message = "unable", "It recurses more deeply than a browser allows."
        run["crash"] = {"name": "fatal", "message": message, "traceback": message, "line": None}
        return run

    def _run(self, ending: Ending) -> Run:
        output, sites = [line for line, _ in self.printed], [site for _, site in self.printed]
        return Run(
            ending=ending, output=output, sites=sites, seconds=self.seconds, read=True, spoiled=True
        )
