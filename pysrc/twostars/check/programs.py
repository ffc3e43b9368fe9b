"""A program in any language, which is known only by its command line and by what it prints."""

from dataclasses import dataclass
from typing import NamedTuple

from twostars.check.harness.protocol import Job, Run, Script
from twostars.check.oracle import Case
from twostars.check.trials import Trial

_HOW = (
    "It is given each input on standard input. If it takes a file's name, put {input} in the "
    "command. If it opens a fixed file by a relative path, name that file with --input."
)
_DEFAULTS = {"0", "-1"}  # what a program prints that reads its input and finds nothing in it


@dataclass
class Program:
    """The search's subject. How it is called is up to whoever runs its jobs."""

    name: str
    ending: str | None = None

    def job(self, text: str, seconds: float, cues: list[tuple[str, float]]) -> Job:
        script = Script(name=self.name, source="", helpers=[])
        return Job(script=script, input=text, arguments=[], seconds=seconds, cues=cues)

    def adapt(self, case: Case, run: Run, answered: bool) -> bool:
        return False

    def remarks(self, runs: list[Run]) -> list[str]:
        if all(run["ending"] == "crashed" for run in runs):
            return [f"It fails on every input, so it may not be finding them. {_HOW}"]
        return []

    def cause_of_silence(self) -> str | None:
        return f"The program prints nothing to standard output. {_HOW}"

    def searches(self) -> bool:
        return False


class Unchanging(NamedTuple):
    message: str
    sure: bool  # or else it may read its input, and always come to nothing


def unchanging(trials: list[Trial]) -> Unchanging | None:
    """Whether it prints the same values on inputs whose answers differ, at real size too."""
    ended = [trial for trial in trials if trial.run["ending"] in ("finished", "cut")]
    printed = [[line.values for line in trial.printed.lines] for trial in ended]
    if len({trial.case.expected for trial in ended}) < 2 or not any(t.case.real for t in ended):
        return None
    longest = max(printed, key=len)
    if not all(values and values == longest[: len(values)] for values in printed):
        return None
    message = f"Its answer never changes, so its input is probably compiled in. {_HOW}"
    if all(values[-1] in _DEFAULTS for values in longest):
        return Unchanging(f"Its answer never changes: is its input compiled in? {_HOW}", False)
    return Unchanging(message, True)
