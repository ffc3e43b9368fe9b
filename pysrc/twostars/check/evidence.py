"""Weighs the trials so far: which failures may be held against the script."""

import re
from collections import defaultdict

from twostars.check import reductions
from twostars.check.trials import Bench, Trial

QUICK = 1.0  # seconds for a small input
HANG = 3.0  # seconds that count as for ever, where others of the size take a hundredth of that
_INT32 = 2**31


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

    def proofs(self) -> list[Trial]:
        """The failures that count: on the visitor's own input, or on one like a real one.

        The visitor's comes first, then the fault that the smallest input shows.
        """

        def rank(proof: Trial) -> tuple[object, ...]:
            smallest = min(map(weight, self.like(proof)))
            return self._bench.timed_out(proof), bool(proof.case.size), smallest

        return sorted(filter(self._is_proof, self.failed), key=rank)

    def hints(self) -> list[Trial]:
        """Failures on small inputs, of a size at which it is right on others."""
        small = [t for t in self.failed if not t.case.real and not t.case.rarity]
        return [t for t in small if t.case.size in self.fair and self._is_settled(t)]

    def like(self, proof: Trial) -> list[Trial]:
        """The failures that may show the same fault."""
        bench, least = self._bench, self.least_lines()
        alike = [t for t in self.failed if bench.failure(t) == bench.failure(proof)]
        alike = [t for t in alike if t is proof or (not t.case.rarity and self._is_settled(t))]
        return [t for t in alike if t.case.real or weight(t)[0] >= least]

    def is_endless(self, trial: Trial) -> bool:
        """Whether it went round in a circle, or took a hundred times as long as on its like."""
        if trial.run.get("endless"):
            return True
        size = self._bench.oracle.sizes.real if trial.case.real else trial.case.size
        alike = [other.run["seconds"] for other in self.right if other.case.size == size]
        return bool(alike) and trial.run["seconds"] >= max(QUICK, 100 * max(alike))

    def least_lines(self) -> int:
        """A script that is only ever right on large inputs must not be shown a small one."""
        right = [weight(trial)[0] for trial in self.right if len(trial.case.expected) > 1]
        least = min(right, default=0)
        below = sum(weight(trial)[0] < least for trial in self.failed)
        return least if below >= 8 and len(right) >= len(self.failed) - below else 0

    def allowance(self) -> float:
        """Seconds after which a run at real size is too slow, given how the others went."""
        bench, real = self._bench, self._bench.oracle.sizes.real
        if not bench.hurries:
            return bench.patience
        if times := [trial.run["seconds"] for trial in self.right if trial.case.real]:
            return min(bench.patience, max(2 * HANG, 100 * max(times)))
        sized = [(t.case.size, t.run["seconds"]) for t in self.right if t.case.size]
        stuck = [t for t in self.failed if bench.timed_out(t) and t.case.size]
        if sized and any(map(self.is_endless, stuck)):
            size, seconds = max(sized)
            return min(bench.patience, max(2 * HANG, 20 * seconds * (real / size) ** 2))
        return max(HANG, bench.patience / 5) if self._is_hopeless() else bench.patience

    def is_readable(self) -> bool:
        """Whether it reads the input, and either prints this part or never gets as far as that."""
        bench, trials = self._bench, self._bench.trials
        ended = [trial for trial in trials if trial.run["ending"] in ("finished", "cut")]
        if not any(trial.run["read"] for trial in trials):
            return not ended and not any(t.printed.lines and "crash" not in t.run for t in trials)
        if bench.reader.choice.place:
            return bench.reader.has_place
        if ended and bench.subject.searches():
            return True
        if bench.reader.claimed and not any("".join(t.run["output"]).strip() for t in trials):
            return len(ended) < len(trials) or not bench.subject.cause_of_silence()
        if ended and bench.reader.sees_other_part and bench.oracle.part == 1:
            return False
        return not ended or any(trial.case.real and trial not in ended for trial in trials)

    def may_have_wrapped(self, trial: Trial) -> bool:
        """Whether the failure could come from NumPy's 32-bit integers in a browser."""
        run = trial.run
        if "narrow" not in run:
            return False
        if "crash" in run and re.search("Overflow|int32|int64", run["crash"]["message"]):
            return True
        numbers = [int(digits[:12]) for digits in re.findall(r"\d+", trial.case.text)]
        answers = [int(digits[:12]) for digits in re.findall(r"\d+", trial.case.expected)]
        large = max(numbers, default=0) ** 2 >= _INT32 or max(answers, default=0) >= _INT32
        return large or run["narrow"] == "overflowed"

    def _is_hopeless(self) -> bool:
        """Whether its time grows so steeply that a real input is far out of reach."""
        bench = self._bench
        stuck = [t.case.size for t in self.failed if bench.timed_out(t) and t.case.size]
        slow = {t.case.size for t in bench.trials if t.run["seconds"] > QUICK / 20}
        quick = [t.case.size for t in self.right if t.case.size and t.case.size not in slow]
        if not stuck or not quick:
            return False
        # Twenty times the time for at most twice the size, with at least one more doubling to go.
        return 2 * max(quick) >= min(stuck) and 2 * min(stuck) <= bench.oracle.sizes.real

    def _is_settled(self, trial: Trial) -> bool:
        """A run that was only given a moment shows nothing by running out of time."""
        return not self._bench.timed_out(trial) or self.is_endless(trial)

    def _is_proof(self, trial: Trial) -> bool:
        case = trial.case
        hurried = trial.run["seconds"] < HANG and not trial.run.get("endless")
        if self._bench.timed_out(trial) and hurried:
            return False
        if case.size:
            return case.real and not case.rarity
        return case.real or not self._assumes_size(trial)

    def _assumes_size(self, own: Trial) -> bool:
        """Whether it is right at real size, and fails on most inputs as small as this example."""
        small = [t for t in self._bench.trials if t.case.size and not t.case.real]
        nearest = sorted(small, key=lambda t: abs(len(t.case.text) - len(own.case.text)))[:4]
        fails = sum(trial in self.failed for trial in nearest)
        return 2 * fails > len(nearest) and any(trial.case.real for trial in self.right)


def weight(trial: Trial) -> tuple[int, int, str]:
    return reductions.weight(trial.case.text)
