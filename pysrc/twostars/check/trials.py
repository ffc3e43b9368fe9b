"""Runs a script on cases, keeps the results, and says which of them are failures."""

import re
from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from twostars.check.harness.protocol import Job, Run, Script
from twostars.check.oracle import Case, Oracle
from twostars.check.reader import Found, Pointer, Reader
from twostars.check.values import Line

T = TypeVar("T")


class Step(NamedTuple):
    """A job for whoever drives the check, and how far the check is."""

    job: Job
    stage: str
    done: float  # of 1


Steps: TypeAlias = Generator[Step, Run, T]


class Trial(NamedTuple):
    case: Case
    run: Run
    lines: list[Line]


class Failure(NamedTuple):
    """Two failures are of the same kind if they are equal."""

    verdict: Literal["wrong", "crashed", "too-slow"]
    detail: object = None


class Halt(Exception):
    """The script cannot be run here, or fails before it reads, so no other input would help."""

    def __init__(self, trial: Trial):
        self.trial = trial


class Budget(NamedTuple):
    bench: "Bench"
    stage: str
    low: float
    high: float
    began: float
    seconds: float

    def used(self) -> float:
        return (self.bench.spent - self.began) / self.seconds

    def done(self) -> float:
        return self.low + (self.high - self.low) * min(1, self.used())


class Bench:
    """One script against one part. `finished` holds whole runs by input, for the other part."""

    def __init__(
        self,
        script: Script,
        oracle: Oracle,
        pointer: Pointer | None,
        patience: float,
        finished: dict[str, Run],
    ):
        self.script, self.oracle, self.patience = script, oracle, patience
        self.reader = Reader(oracle.part, pointer)
        self.trials: list[Trial] = []
        self._finished = finished
        self._found: dict[int, tuple[Trial, Found]] = {}
        self._arguments = _ways_to_call(script, oracle.part)
        self._hasty, self._haste_is_safe = True, False
        self._script_seconds = 0.0
        self._budget = Budget(self, "", 0, 0, 0, 1)

    @property
    def spent(self) -> float:
        """Processor seconds on both sides, so that a busy machine tries as much as an idle one."""
        return self._script_seconds + self.oracle.spent

    def budget(self, stage: str, low: float, high: float, seconds: float) -> Budget:
        """Begin a stage, which takes up the stretch from `low` to `high` of the whole."""
        self._budget = Budget(self, stage, max(low, self._budget.done()), high, self.spent, seconds)
        return self._budget

    def attempt(self, case: Case, seconds: float, counted: bool = True) -> Steps[Trial]:
        trial = yield from self._called(case, seconds)
        if trial.run["ending"] in ("missing", "unable") and not self.found(trial).sure:
            raise Halt(trial)
        if "crash" in trial.run and not trial.run["read"] and not self.trials:
            raise Halt(trial)
        if trial.run["ending"] == "cut" and self._was_cut_too_soon(trial):
            hasty = trial
            trial = yield from self._run(case, max(seconds, min(self.patience, 5)), hasty=False)
            same = self.found(hasty).value == self.found(trial).value is not None
            if same or (trial.run["ending"] == "timeout" and self.found(trial).sure):
                self._haste_is_safe = True
            elif self.found(trial).value is not None:
                self._hasty = False
        if counted:
            self.trials = [old for old in self.trials if old.case.text != case.text] + [trial]
            if self.reader.learn(*trial):
                self._found.clear()
        return trial

    def found(self, trial: Trial) -> Found:
        """Its answer, as the reader sees it now."""
        if id(trial) not in self._found:
            self._found[id(trial)] = trial, self.reader.read(*trial)  # keeps its id in use
        return self._found[id(trial)][1]

    def failure(self, trial: Trial) -> Failure | None:
        found, run = self.found(trial), trial.run
        if found.value == trial.case.expected:
            return None
        if found.sure or run["ending"] in ("finished", "cut"):
            return Failure("wrong", found.value in (None, "None"))
        if run["ending"] == "timeout":
            return Failure("too-slow")
        return Failure("crashed", (run["crash"]["name"], run["crash"]["line"]))

    def timed_out(self, trial: Trial) -> bool:
        return self.failure(trial) == Failure("too-slow")

    def _was_cut_too_soon(self, trial: Trial) -> bool:
        """Whether the line that ended the run may have been something other than the answer."""
        found = self.found(trial)
        if found.value == trial.case.expected:
            return False
        if found.sure:  # but a script may label its answer to an example just as it does the real
            earlier = [old for old in self.trials if old.case.expected != trial.case.expected]
            constant = earlier and all(self.found(old).value == found.value for old in earlier)
            return bool(constant) and not self._haste_is_safe
        return found.value is None or not self._haste_is_safe

    def _called(self, case: Case, seconds: float) -> Steps[Trial]:
        """On first use, find the command line with which the script reads the input."""
        first = yield from self._run(case, seconds, self._hasty)
        ways = self._arguments
        if len(ways) > 1 and not _got_going(first.run, self.found(first).value):
            for way in ways[1:]:
                self._arguments = [way]
                trial = yield from self._run(case, seconds, self._hasty)
                if _got_going(trial.run, self.found(trial).value):
                    return trial
        self._arguments = ways[:1]
        return first

    def _run(self, case: Case, seconds: float, hasty: bool) -> Steps[Trial]:
        way = self._arguments[0]
        arguments = [
            word for item in way for word in (case.text.split() if item is _TEXT else [item])
        ]
        key = f"{way} {case.text}"
        if not (run := self._finished.get(key)):
            cues = self.reader.cues(case, hasty)
            job = Job(
                script=self.script, input=case.text, arguments=arguments, seconds=seconds, cues=cues
            )
            run = yield Step(job, self._budget.stage, self._budget.done())
            run["read"] |= _TEXT in way
            self._script_seconds += _OVERHEAD + 1.5 * bool(run.get("spoiled"))
            if run["ending"] == "finished":
                self._finished[key] = run
        self._script_seconds += run["seconds"]
        return Trial(case, run, self.reader.lines(case, run))


_OVERHEAD = 0.004  # seconds that a run is charged on top of its own
_TEXT = "the input itself"


def _ways_to_call(script: Script, part: int) -> list[list[str]]:
    sources = "".join(file["source"] for file in (script, *script["helpers"]))
    ways = [["input.txt"]]
    if re.search(r"argv|argparse|click|typer", sources):
        ways += [[], ["input.txt", str(part)], [str(part), "input.txt"], [str(part)]]
        ways += [[flag, "input.txt"] for flag in re.findall(r"""["'](--(?:in|file)\w*)""", sources)]
        ways += [[_TEXT]] if "argv" in sources else []
    return ways


def _got_going(run: Run, answer: str | None) -> bool:
    return run["ending"] == "timeout" or (run["read"] and answer is not None)
