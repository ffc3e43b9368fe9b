"""Weighs the trials so far: which failures may be held against the script."""

from collections import defaultdict

from twostars.check import reductions
from twostars.check.trials import Bench, Trial

QUICK = 1.0  # seconds for a small input, at first
HANG = 3.0  # seconds that count as for ever, where others of the size take a hundredth of that


class Evidence:
    def __init__(self, bench: Bench):
        self._bench = bench
        self.right = [trial for trial in bench.trials if not bench.failure(trial)]
        self.failed = [trial for trial in bench.trials if bench.failure(trial)]
        answers: defaultdict[int | None, list[str]] = defaultdict(list)
        for trial in self.right:
            if trial.case.size and trial.case.expected != "0" and not trial.case.rarity:
                answers[trial.case.size].append(trial.case.expected)
        # Sizes at which it is right on others, with answers that it could not hit by default.
        self.fair = {size for size, got in answers.items() if len(set(got)) > 1 or len(got) > 3}

    def suspects(self) -> list[Trial]:
        """The failures that count, in the order that they were met."""
        bench, least = self._bench, self.least_lines()
        kinds = {bench.failure(trial) for trial in self.failed if self._fails_at_real_size(trial)}

        def counts(trial: Trial) -> bool:
            if self._fails_at_real_size(trial):
                return True
            if trial.case.rarity:
                return False
            if bench.timed_out(trial):
                return self.hangs(trial)
            if bench.failure(trial) in kinds and weight(trial)[0] >= least:
                return True
            return self._size_of(trial) in self.fair

        return list(filter(counts, self.failed))

    def hangs(self, trial: Trial) -> bool:
        return (
            self.is_quick_at(trial)
            and self._bench.timed_out(trial)
            and trial.run["seconds"] >= HANG
        )

    def is_quick_at(self, trial: Trial) -> bool:
        """Whether it is right, and in no time, on other small inputs of this one's size."""
        size = trial.case.size
        alike = [other.run["seconds"] for other in self.right if other.case.size == size]
        return not trial.case.real and size in self.fair and 100 * max(alike) < HANG

    def least_lines(self) -> int:
        """A script that is only ever right on large inputs must not be shown a small one."""
        right = [weight(trial)[0] for trial in self.right if len(trial.case.expected) > 1]
        least = min(right, default=0)
        below = sum(weight(trial)[0] < least for trial in self.failed)
        return least if below >= 8 and 2 * len(right) >= len(self.failed) - below else 0

    def is_hopeless(self) -> bool:
        """Whether its time grows so steeply that a real input is far out of reach."""
        bench = self._bench
        stuck = [t.case.size for t in self.failed if bench.timed_out(t) and t.case.size]
        slow = {t.case.size for t in bench.trials if t.run["seconds"] > QUICK / 20}
        quick = [t.case.size for t in self.right if t.case.size and t.case.size not in slow]
        if not stuck or not quick:
            return False
        # Twenty times the time for at most twice the size, with at least one more doubling to go.
        return 2 * max(quick) >= min(stuck) and 2 * min(stuck) <= bench.oracle.sizes.real

    def is_readable(self) -> bool:
        """Whether it reads the input, and either prints answers or never gets as far as that."""
        bench, trials = self._bench, self._bench.trials
        ended = [trial for trial in trials if trial.run["ending"] in ("finished", "cut")]
        if not any(trial.run["read"] for trial in trials):
            return not ended and not any(t.lines and "crash" not in t.run for t in trials)
        if bench.reader.trusts or any(t.case.real and t not in ended for t in trials):
            return True
        answered = [trial for trial in ended if bench.found(trial).value not in (None, "None")]
        real = [trial for trial in ended if trial.case.real]
        return 2 * len(answered) > len(ended) or not ended or any(t in answered for t in real)

    def _fails_at_real_size(self, trial: Trial) -> bool:
        """The visitor's own input counts whatever it holds, since it is the one that matters."""
        hurried = self._bench.timed_out(trial) and trial.run["seconds"] < HANG
        return trial.case.real and not (trial.case.rarity and trial.case.size) and not hurried

    def _size_of(self, trial: Trial) -> int | None:
        """For the visitor's own input, the size of a generated one that is about as large."""
        if trial.case.size:
            return trial.case.size
        lines, length, _ = weight(trial)
        alike = [
            other.case.size
            for other in self.right
            if 0.7 <= weight(other)[0] / lines <= 1 and len(other.case.text) < 1.4 * length
        ]
        return next((size for size in alike if size in self.fair), None)


def weight(trial: Trial) -> tuple[int, int, str]:
    return reductions.weight(trial.case.text)
