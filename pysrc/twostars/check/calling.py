"""Finds out how a Python script is given its input, from its first runs, and makes its jobs."""

import re
from typing import Protocol

from twostars.check import embedded, source
from twostars.check.harness.protocol import Job, Opened, Role, Run, Script
from twostars.check.oracle import Case, Oracle

_TEXT = "the input itself"


class Subject(Protocol):
    """What is checked. The search knows no more of it than this."""

    ending: str | None  # of its owner's input file, if that has been seen

    def job(self, text: str, seconds: float, cues: list[tuple[str, float]]) -> Job: ...

    def adapt(self, case: Case, run: Run, answered: bool) -> bool:
        """Learn from a run. Returns whether it was called wrongly, so that the run is void."""

    def remarks(self, runs: list[Run]) -> list[str]: ...

    def cause_of_silence(self) -> str | None:
        """Why it could never print, whatever its input."""

    def searches(self) -> bool:
        """Whether it is written to print this part's answer as soon as it finds one."""


class PythonScript:
    def __init__(self, script: Script, oracle: Oracle, own: str | None):
        self.ending: str | None = None
        self._script, self._oracle, self._own = script, oracle, own
        self._ways = _ways_to_call(script, oracle.part)
        self._way = self._ways.pop(0)
        self._reading_way: list[str] | None = None
        self._opened: dict[str, Opened] = {}
        self._roles: dict[str, Role] = {}
        self._promoted: set[str] = set()
        self._embedded: embedded.Embedded | None = None
        self._pinned: list[int] = []
        self._has_read = False

    def job(self, text: str, seconds: float, cues: list[tuple[str, float]]) -> Job:
        script = self._script.copy()
        if self._embedded:
            script["source"] = self._embedded.holding(text)
        words = [word for item in self._way for word in (text.split() if item is _TEXT else [item])]
        return Job(
            script=script,
            input=text,
            arguments=words,
            seconds=seconds,
            cues=cues,
            files=dict(self._roles),
            pinned=list(self._pinned),
            embedded=bool(self._embedded) or _TEXT in self._way,
        )

    def adapt(self, case: Case, run: Run, answered: bool) -> bool:
        if self._sort_files(run.get("opened", {})) or self._find_input(run):
            return True
        self._has_read |= run["read"]
        return self._find_arguments(run, answered) or self._find_pin(case, run)

    def remarks(self, runs: list[Run]) -> list[str]:
        found = []
        if self._embedded:
            line = self._embedded.line
            found.append(f"Your input is in its source, at line {line}. Others were put there.")
        for line in sorted({line for run in runs for line in run.get("excused", [])}):
            about = "an example, whose file is not here"
            about = "the answer to one particular input" if line in self._pinned else about
            found.append(f"The assertion at line {line} was passed over: it is about {about}.")
        for name in sorted(self._promoted):
            found.append(f"It reads nothing but {name}, so that was taken for its input.")
        return found

    def cause_of_silence(self) -> str | None:
        return source.cause_of_silence(self._script["source"], self._oracle.part)

    def searches(self) -> bool:
        return source.searches(self._script["source"], self._oracle.part)

    def _sort_files(self, opened: dict[str, Opened]) -> bool:
        """Of the files that are there, the input is the one that looks most like a real one."""
        self._opened |= opened
        self._roles |= {name: file["role"] for name, file in opened.items()}
        held = {
            name: text
            for name, file in self._opened.items()
            if (text := file["text"]) and file["role"] == "input"
        }
        if not held.keys() & opened.keys():
            return False
        valid = [text for text in held.values() if self._oracle.is_input(text)]
        own = [text for text in valid if self._own and text.split() == self._own.split()]
        best = max(own or valid, key=len, default="")
        self.ending = ending(best) if best else None
        others = [name for name, text in held.items() if text.split() != best.split()]
        changed = [name for name in others if self._roles[name] == "input"]
        changed = [name for name in changed if name not in self._promoted]
        self._roles |= dict.fromkeys(changed, "itself")
        return bool(changed)

    def _find_input(self, run: Run) -> bool:
        """If it has read no input, that may be in its source, or in a file of another name."""
        if run["read"] or self._has_read:
            return False
        if self._own and (found := embedded.find(self._script["source"], self._own)):
            self._embedded = found
            return True
        names = [name for name in self._opened if self._could_be_input(name, run)]
        if names:
            self._roles[names[-1]] = "input"
            self._promoted.add(names[-1])
        return bool(names)

    def _could_be_input(self, name: str, run: Run) -> bool:
        role, text = self._opened[name]["role"], self._opened[name]["text"]
        if self._roles[name] == "input" or role == "input":
            return self._roles[name] != "input"
        if role == "example":
            return run["ending"] != "timeout"
        return run["ending"] == "finished" and self._oracle.is_input(text or "")

    def _find_arguments(self, run: Run, answered: bool) -> bool:
        """Try each command line until it answers. If none does, keep the first that it read by."""
        if not self._ways:
            return False
        if run["ending"] == "timeout" or (run["read"] and answered):
            self._ways = []
            return False
        if run["read"] and self._reading_way is None and _TEXT not in self._way:
            self._reading_way = self._way
        self._way = self._ways.pop(0)
        if not self._ways:
            self._way = self._reading_way or []
            self._has_read = self._reading_way is not None
        return True

    def _find_pin(self, case: Case, run: Run) -> bool:
        """An assertion that fails on a right answer holds the answer to its owner's input."""
        crash = run.get("crash")
        if not crash or "compared" not in crash or not crash["line"]:
            return False
        held = re.sub(r"[^-\w,]", "", crash["compared"]).split(",")
        answers = filter(None, (case.expected, case.other_answer()))
        compared = f",{','.join(held)},"
        if crash["line"] in self._pinned or not any(f",{a}," in compared for a in answers):
            return False
        self._pinned.append(crash["line"])
        return True


def ending(text: str) -> str:
    """The line breaks that a text ends in."""
    return "\n" * text[len(text.rstrip()) :].count("\n")


def _ways_to_call(script: Script, part: int) -> list[list[str]]:
    """In the order of their trial. The last stands for giving up."""
    sources = "".join(file["source"] for file in (script, *script["helpers"]))
    ways: list[list[str]] = [[], ["input.txt"]]
    if re.search(r"argv|argparse|click|typer", sources):
        ways += [["input.txt", str(part)], [str(part), "input.txt"], [str(part)]]
        ways += [[flag, "input.txt"] for flag in re.findall(r"""["'](--(?:in|file)\w*)""", sources)]
        ways += [[_TEXT]] if "argv" in sources else []
    return [*ways, []]
