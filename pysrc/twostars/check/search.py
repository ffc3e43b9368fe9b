"""Looks for an input that a script can fairly be blamed for failing on."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from twostars.check.evidence import HANG, QUICK, Evidence, weight
from twostars.check.layout import Layout
from twostars.check.oracle import Case
from twostars.check.shrinking import shrink
from twostars.check.trials import Bench, Steps, Trial
from twostars.spec import Size

_CALIBRATION = 10  # runs that the reader sees before a failure is believed
_MOST_SMALL, _MOST_REAL, _MOST_RARE = 200, 24, 48  # inputs
_FEW_LINES = 10


class Finding(NamedTuple):
    blamed: Trial | None = None
    assumes_size: Trial | None = None
    rare: Trial | None = None


class Search:
    def __init__(self, bench: Bench, layout: Layout):
        self.bench, self.layout = bench, layout
        self._sizes = bench.oracle.sizes
        self._weighed: set[int] = set()

    def run(self, own: Case | None) -> Steps[Finding]:
        bench = self.bench
        if own:
            bench.budget("Running it on your input", 0, 0.05, 1)
            yield from bench.attempt(own, bench.patience if own.real else min(bench.patience, 5))
        yield from self._small()
        if not Evidence(bench).suspects() and not self._reads_nothing():
            yield from self._real()
        evidence = Evidence(bench)
        if not evidence.is_readable():
            return Finding()
        if evidence.suspects():
            return Finding((yield from self._smallest(evidence)))
        small = [trial for trial in evidence.failed if not trial.case.rarity]
        assumes_size = min(small, key=weight, default=None)
        return Finding(None, assumes_size, (yield from self._rare(evidence)))

    def _small(self) -> Steps[None]:
        """Rising sizes, a few seeds at a time, until one fails fairly or the budget is spent."""
        bench, sizes = self.bench, small_sizes(self._sizes)
        budget = bench.budget("Trying small inputs", 0.05, 0.4, 2.5)
        ceiling, timeouts = self._sizes.real, 0
        for tried, (size, seed) in enumerate(islice(_schedule(sizes), _MOST_SMALL), 1):
            if budget.used() >= (1 if tried > _CALIBRATION else 2) or timeouts >= 2:
                return
            if size > ceiling or not (case := self._new(size, seed)):
                continue
            trial = yield from bench.attempt(case, QUICK)
            if tried >= 2 and self._reads_nothing():
                return
            if bench.timed_out(trial):
                timeouts, ceiling = timeouts + 1, size
                if not any(t.run["seconds"] < QUICK / 10 for t in bench.trials):
                    return  # its work may not depend on the input's size
                yield from self._weigh(trial)
            elif tried < _CALIBRATION or (tried % _CALIBRATION and not bench.failure(trial)):
                continue
            evidence = Evidence(bench)
            for failed in sorted(evidence.failed, key=weight) if bench.reader.trusts else ():
                if failed.case.size in evidence.fair or budget.used() >= 1:
                    break
                yield from self._weigh(failed)
            if any(trial.case.size for trial in Evidence(bench).suspects()):
                return
            if tried >= 2 * len(sizes) and len(evidence.failed) > 4 * len(evidence.right):
                return  # only inputs of real size can tell a bug from an assumption

    def _weigh(self, failed: Trial) -> Steps[None]:
        """Try others of a failed input's size, to see whether the script is right on those."""
        bench, size, late = self.bench, failed.case.size, self.bench.timed_out(failed)
        if size is None or failed.case.real or failed.case.rarity:
            return
        began = bench.spent
        for seed in range(1000, 1008) if size not in self._weighed else ():
            if size in Evidence(bench).fair or bench.spent - began > QUICK:
                break
            if case := self._new(size, seed):
                yield from bench.attempt(case, HANG / 30 if late else QUICK)
        self._weighed.add(size)
        evidence = Evidence(bench)
        if late and evidence.is_quick_at(failed) and not any(map(evidence.hangs, evidence.failed)):
            yield from bench.attempt(failed.case, HANG)

    def _real(self) -> Steps[None]:
        bench = self.bench
        budget = bench.budget("Trying inputs of real size", 0.4, 0.7, 2.5)
        limit = max(HANG, bench.patience / 5) if Evidence(bench).is_hopeless() else bench.patience
        for seed in range(_MOST_REAL):
            real = [t for t in bench.trials if t.case.real and not bench.timed_out(t)]
            if real and budget.used() >= (1 if len(real) >= 3 else 4):
                return
            if case := self._new(self._sizes.real, seed, again=True):
                trial = yield from bench.attempt(case, limit)
                if bench.timed_out(trial) or self._reads_nothing():
                    return
                unsure = not bench.reader.trusts and "crash" not in trial.run and len(real) < 3
                if bench.failure(trial) and not unsure:
                    return

    def _rare(self, evidence: Evidence) -> Steps[Trial | None]:
        """What the rules allow but real inputs never hold, at sizes where it is otherwise right."""
        bench = self.bench
        budget = bench.budget("Trying inputs unlike any real one", 0.7, 0.9, 1)
        unsafe = {trial.case.size for trial in evidence.failed}
        safe = {t.case.size for t in evidence.right if t.run["seconds"] < QUICK / 4} - unsafe
        sizes = sorted(size for size in safe if size)[:6]
        failed = [trial for trial in evidence.failed if trial.case.rarity]
        for size, seed in islice(_schedule(sizes), _MOST_RARE):
            if failed or budget.used() >= 1:
                break
            if (case := self._new(size, seed, rare=True)) and case.rarity:
                trial = yield from bench.attempt(case, 2 * QUICK if case.real else QUICK)
                failed += [trial] if bench.failure(trial) else []
        if not failed or bench.timed_out(failed[0]) or unsafe - {None}:
            return failed[0] if failed else None
        return (yield from shrink(bench, failed[0], self.layout, seconds=1))

    def _smallest(self, evidence: Evidence) -> Steps[Trial]:
        """Shrink the smallest input that fails as the first did."""
        bench, suspects = self.bench, evidence.suspects()
        first = next((t for t in suspects if not bench.timed_out(t)), suspects[0])
        alike = [trial for trial in suspects if bench.failure(trial) == bench.failure(first)]
        if bench.timed_out(first):
            alike = list(filter(evidence.hangs, alike))
        if not alike:
            return first  # it is slow, not stuck: a smaller input would not show that
        if first.case.size is None and weight(first)[0] <= _FEW_LINES and len(first.case.text) < 80:
            alike = [first]  # the visitor's own, which they know already
        best, began = min(alike, key=weight), bench.spent
        for start in sorted(alike, key=weight)[:4]:
            shrunk = yield from shrink(bench, start, self.layout, evidence.least_lines())
            if bench.timed_out(shrunk) and shrunk is not start:  # shrinking allows only a moment
                shrunk = yield from bench.attempt(shrunk.case, QUICK, counted=False)
                shrunk = shrunk if bench.timed_out(shrunk) else start
            best = min(best, shrunk, key=weight)
            if weight(best)[0] <= _FEW_LINES or bench.spent - began > 2:
                break
        return best

    def _reads_nothing(self) -> bool:
        runs = [trial.run for trial in self.bench.trials]
        return not any(r["read"] for r in runs) and any(r["ending"] != "timeout" for r in runs)

    def _new(self, size: int, seed: int, rare: bool = False, again: bool = False) -> Case | None:
        """A case that has not been tried; or, `again`, not with enough time."""
        case = self.bench.oracle.generated(size, seed, rare)
        same = [t for t in self.bench.trials if case and t.case.text == case.text]
        return case if not same or (again and self.bench.timed_out(same[0])) else None


def small_sizes(sizes: Size) -> list[int]:
    """From the least, by steps of about a half, up to half the real size where there is room."""
    ladder = [sizes.least]
    while (size := max(ladder[-1] + 1, ladder[-1] * 3 // 2)) < sizes.real:
        ladder.append(size)
    ladder = [size for size in ladder if 2 * size <= sizes.real or size < sizes.least + 4]
    return ladder if len(ladder) <= 12 else ladder[:6] + ladder[6 :: (len(ladder) - 6) // 6 + 1]


def _schedule(sizes: list[int]) -> Iterator[tuple[int, int]]:
    """Sizes with seeds, in rounds. The smaller half is tried twice as often."""
    for turn in count() if sizes else ():
        for index, size in enumerate(sizes):
            yield size, 2 * turn
            if index <= len(sizes) // 2:
                yield size, 2 * turn + 1
