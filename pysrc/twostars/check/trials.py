"""Runs a script on cases, keeps the results, and says which of them are failures."""

from collections.abc import Generator
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from twostars.check.calling import Subject
from twostars.check.harness.protocol import Job, Run
from twostars.check.oracle import Case, Oracle
from twostars.check.outline import Printed
from twostars.check.reader import Found, Reader
from twostars.check.values import is_number

T = TypeVar("T")

_OVERHEAD, _RESTART = 0.004, 0.5  # seconds that a run is charged on top of its own
_ENDLESS = {False: 0.04, True: 1.5}  # seconds with no change of state, by whether the size is real


class Step(NamedTuple):
    """A job for whoever drives the check, and how far the check is."""

    job: Job
    stage: str
    done: float  # of 1


Steps: TypeAlias = Generator[Step, Run, T]


class Trial(NamedTuple):
    case: Case
    served: str  # the case's text, with the ending that it was given
    run: Run
    printed: Printed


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
    """One subject against one part. `finished` holds whole runs by job, for the other part."""

    def __init__(
        self,
        subject: Subject,
        oracle: Oracle,
        reader: Reader,
        patience: float,
        finished: dict[str, Run],
    ):
        self.subject, self.oracle, self.reader, self.patience = subject, oracle, reader, patience
        self.trials: list[Trial] = []
        self.ending: str | None = None  # of every input; None leaves it to the subject or the site
        self.hurries = True  # a run that is plainly stuck need not be given all the patience
        self._finished = finished
        self._found: dict[int, tuple[Trial, Found]] = {}
        self._cuts_are_safe: bool | None = None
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

    def attempt(
        self, case: Case, seconds: float, counted: bool = True, ending: str | None = None
    ) -> Steps[Trial]:
        trial = yield from self._called(case, seconds, self._cuts_are_safe is not False, ending)
        self._learn(trial, counted)
        if trial.run["ending"] == "cut" and self._may_be_cut_too_soon(trial):
            hasty, limit = trial, min(seconds, 5) if self.found(trial).sure else seconds
            trial = yield from self._called(case, limit, False, ending)
            self._learn(trial, counted)
            if self.found(trial).value is not None:
                self._cuts_are_safe = self.found(trial).value == self.found(hasty).value
        unanswered = counted and not self.found(trial).sure
        may_have_answered = trial.printed.lines and trial.run["read"] and not case.real
        if unanswered and trial.run["ending"] in ("missing", "unable") and not may_have_answered:
            raise Halt(trial)
        if unanswered and "crash" in trial.run and not any(t.run["read"] for t in self.trials):
            raise Halt(trial)
        return trial

    def found(self, trial: Trial) -> Found:
        """Its answer, as the reader sees it now."""
        if id(trial) not in self._found:  # the entry keeps the trial, and so its id, in use
            self._found[id(trial)] = trial, self.reader.read(trial.case, trial.printed)
        return self._found[id(trial)][1]

    def failure(self, trial: Trial) -> Failure | None:
        found, run = self.found(trial), trial.run
        if found.value == trial.case.expected:
            return None
        if found.sure or run["ending"] in ("finished", "cut"):
            return Failure("wrong", _direction(found.value, trial.case.expected))
        if run["ending"] == "timeout":
            return Failure("too-slow")
        return Failure("crashed", (run["crash"]["name"], run["crash"]["line"]))

    def timed_out(self, trial: Trial) -> bool:
        return self.failure(trial) == Failure("too-slow")

    def _learn(self, trial: Trial, counted: bool) -> None:
        if counted:
            self.trials = [old for old in self.trials if old.case.text != trial.case.text] + [trial]
        if (counted or not self.reader.choice.place) and self.reader.learn(
            trial.case, trial.printed
        ):
            self._found.clear()

    def _may_be_cut_too_soon(self, trial: Trial) -> bool:
        """Whether the line that ended the run may have been something other than the answer."""
        found = self.found(trial)
        if found.value == trial.case.expected:
            return False
        return found.value is None or not self._cuts_are_safe

    def _called(self, case: Case, seconds: float, cued: bool, ending: str | None) -> Steps[Trial]:
        """A run in which the subject was called as it needs to be."""
        while True:
            endings = [e for e in (ending, self.ending, self.subject.ending) if e is not None]
            text = case.text.rstrip("\n") + endings[0] if endings else case.text
            job = self.subject.job(text, seconds, self.reader.cues(case) if cued else [])
            job["endless"] = _ENDLESS[case.real]
            run = yield from self._run(job)
            trial = Trial(case, text, run, self.reader.printed(case, run))
            known = self.subject.ending
            if self.subject.adapt(case, run, bool(trial.printed.lines)):
                # What it crashed on before may have been the same fault of ours.
                self.trials = [old for old in self.trials if "crash" not in old.run]
            elif self.subject.ending == known or self.ending is not None:
                return trial

    def _run(self, job: Job) -> Steps[Run]:
        key = repr([value for name, value in job.items() if name not in ("seconds", "cues")])
        if not (run := self._finished.get(key)):
            run = yield Step(job, self._budget.stage, self._budget.done())
            self._script_seconds += _OVERHEAD + _RESTART * bool(run.get("spoiled"))
            if run["ending"] == "finished":
                self._finished[key] = run
        self._script_seconds += run["seconds"]
        return run


def _direction(value: str | None, expected: str) -> str:
    if value in (None, "None"):
        return "none"
    if not (value and is_number(value) and is_number(expected)):
        return "other"
    return "high" if Fraction(value) > Fraction(expected) else "low"
