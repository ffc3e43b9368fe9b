"""Looks for an input that a script can fairly be blamed for failing on."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from twostars.check import reductions
from twostars.check.layout import Layout
from twostars.check.oracle import Case
from twostars.check.shrinking import shrink
from twostars.check.trials import Bench, Steps, Trial
from twostars.spec import Size

QUICK = 1.0  # seconds for a small input, at first
_HANG, _HANG_RATIO = 3.0, 100  # seconds, and times as long as on its like, that count as endless
_CALIBRATION = 10  # runs that the reader sees before a failure is believed
_FEW_LINES = 10


class Finding(NamedTuple):
    blamed: Trial | None = None  # shrunk
    first: Trial | None = None  # the failure that it began as
    assumes_size: Trial | None = None
    rare: Trial | None = None


class Search:
    def __init__(self, bench: Bench, layout: Layout):
        self.bench, self.layout = bench, layout
        self._sizes = bench.oracle.sizes
        self._fair: dict[int, bool] = {}

    def run(self, own: Case | None) -> Steps[Finding]:
        bench = self.bench
        if own:
            bench.budget("Running it on your input", 0, 0.05, 1)
            yield from bench.attempt(own, bench.patience if own.real else min(bench.patience, 5))
        yield from self._small()
        if not self._suspects() or not any(map(self._is_right, bench.trials)):
            yield from self._real()
        if not self.is_readable():
            return Finding()
        if suspects := self._suspects():
            return (yield from self._blame(suspects))
        failed = [trial for trial in self._failed() if not trial.case.rarity]
        assumes_size = min(failed, key=_weight, default=None)
        return Finding(assumes_size=assumes_size, rare=(yield from self._rare(assumes_size)))

    def is_readable(self) -> bool:
        """Whether it reads the input, and either prints answers or never gets as far as that."""
        trials = self.bench.trials
        ended = [trial for trial in trials if trial.run["ending"] in ("finished", "cut")]
        if not any(trial.run["read"] for trial in trials):
            return not ended and not any(t.lines and "crash" not in t.run for t in trials)
        if any(map(self._is_right, trials)) and self.bench.reader.trusts:
            return True
        answered = [t for t in ended if self.bench.found(t).value is not None]
        if any(t.case.real and t.run["ending"] != "finished" for t in trials):
            return True
        return not ended or 2 * len(answered) > len(ended) or any(t.case.real for t in answered)

    def _small(self) -> Steps[None]:
        """Rising sizes, a few seeds at a time, until one fails fairly or the budget is spent."""
        bench, sizes = self.bench, small_sizes(self._sizes)
        budget = bench.budget("Trying small inputs", 0.05, 0.4, 3)
        ceiling, timeouts = self._sizes.real, 0
        for tried, (size, seed) in enumerate(_schedule(sizes)):
            enough = tried >= _CALIBRATION
            if budget.used() >= (1 if enough else 3) or tried >= 200 or timeouts >= 2:
                break
            if (enough and self._has_short_suspect()) or (tried >= 2 and self._reads_nothing()):
                break
            if size > ceiling or not (case := self._new(size, seed)):
                continue
            trial = yield from bench.attempt(case, QUICK)
            if self._timed_out(trial):
                timeouts, ceiling = timeouts + 1, size
                if not any(t.run["seconds"] < QUICK / 10 for t in bench.trials):
                    break  # its work may not depend on the input's size
            if enough or self._timed_out(trial):
                for failed in sorted(self._failed(), key=_weight)[:40]:
                    if budget.used() < 3:
                        yield from self._weigh(failed)

    def _weigh(self, failed: Trial) -> Steps[None]:
        """Settle whether failures at this size count: is it right on others of the size?"""
        bench, size = self.bench, failed.case.size
        if size is None or failed.case.real or failed.case.rarity:
            return
        if self._timed_out(failed) and failed.run["seconds"] >= _HANG:
            return
        seeds = iter(range(1000, 1008) if size not in self._fair else ())
        while not self._is_fair(size) and (seed := next(seeds, None)) is not None:
            if case := self._new(size, seed):
                trial = yield from bench.attempt(
                    case, QUICK / 4 if self._timed_out(failed) else QUICK
                )
                if not self._timed_out(failed) and trial.run["seconds"] > QUICK / 4:
                    seeds = iter(list(seeds)[1:])
        self._fair[size] = self._is_fair(size)
        if self._timed_out(failed) and self._fair[size]:
            usual = max(t.run["seconds"] for t in self._right() if t.case.size == size)
            if usual * _HANG_RATIO < _HANG and not any(map(self._hangs, bench.trials)):
                yield from bench.attempt(failed.case, _HANG)

    def _real(self) -> Steps[None]:
        bench = self.bench
        if self._reads_nothing() or any(t.case.real for t in self._suspects()):
            return
        budget = bench.budget("Trying inputs of real size", 0.4, 0.7, 3)
        limit = min(bench.patience, _HANG) if self._hopeless() else bench.patience
        for seed in range(24):
            real = [t for t in bench.trials if t.case.real and not self._timed_out(t)]
            if real and budget.used() >= (1 if len(real) >= 3 else 4):
                break
            if case := self._new(self._sizes.real, seed, again=True):
                trial = yield from bench.attempt(case, limit)
                if self._timed_out(trial) or self._reads_nothing():
                    break
                if bench.failure(trial) and (bench.reader.trusts or len(real) >= 2):
                    break

    def _rare(self, assumes_size: Trial | None) -> Steps[Trial | None]:
        """What the rules allow but real inputs never hold, at sizes where it is otherwise right."""
        bench, right = self.bench, self._right()
        budget = bench.budget("Trying inputs unlike any real one", 0.7, 0.9, 1.5)
        sizes = sorted({t.case.size for t in right if t.case.size and t.run["seconds"] < QUICK})
        if assumes_size:
            sizes = [size for size in sizes if size >= self._sizes.real or self._is_fair(size)]
        for tried, (size, seed) in enumerate(_schedule(sizes[:6])):
            if budget.used() >= 1 or tried >= 48 or any(t.case.rarity for t in self._failed()):
                break
            if (case := self._new(size, seed, rare=True)) and case.rarity:
                yield from bench.attempt(case, 2 * QUICK if case.real else QUICK)
        failed = [trial for trial in self._failed() if trial.case.rarity]
        if not failed or self._timed_out(trial := min(failed, key=_weight)):
            return min(failed, key=_weight, default=None)
        return trial if assumes_size else (yield from shrink(bench, trial, self.layout))

    def _blame(self, suspects: list[Trial]) -> Steps[Finding]:
        """Shrink the smallest input that fails as the first did."""
        bench = self.bench
        first = next((t for t in suspects if not self._timed_out(t)), suspects[0])
        if self._timed_out(first) and not any(map(self._hangs, suspects)):
            return Finding(first, first)
        alike = [t for t in suspects if bench.failure(t) == bench.failure(first)]
        if self._timed_out(first):
            alike = list(filter(self._hangs, alike))
        best = None
        began = bench.spent
        for start in sorted(alike, key=_weight)[:4]:
            shrunk = yield from shrink(bench, start, self.layout, self._least_lines())
            if self._timed_out(shrunk) and shrunk is not start:
                shrunk = yield from bench.attempt(shrunk.case, QUICK, counted=False)
                shrunk = shrunk if self._timed_out(shrunk) else start
            best = min(best or shrunk, shrunk, key=_weight)
            if best.case.text.count("\n") <= _FEW_LINES or bench.spent - began > 2:
                break
        return Finding(best, first)

    def _suspects(self) -> list[Trial]:
        """The failures that count against the script, in the order that they were met."""
        failed = self._failed()
        real = [t for t in failed if t.case.real and not (t.case.rarity and t.case.size)]
        real = [t for t in real if not self._timed_out(t) or t.run["seconds"] > 2 * QUICK]
        kinds = {self.bench.failure(trial) for trial in real}
        never_right = not self.bench.reader.trusts

        def counts(trial: Trial) -> bool:
            if trial.case.rarity:
                return False
            if self._timed_out(trial):
                return self._hangs(trial)
            if never_right and self.bench.failure(trial) in kinds:
                return True
            return self._is_fair(self._size_of(trial))

        return [trial for trial in failed if any(trial is t for t in real) or counts(trial)]

    def _size_of(self, trial: Trial) -> int | None:
        """For the visitor's own input, the size of a generated one with as many lines."""
        if trial.case.size:
            return trial.case.size
        lines, length, _ = _weight(trial)
        like = [t for t in self.bench.trials if t.case.size and _weight(t)[0] == lines]
        like = [t for t in like if 0.7 < len(t.case.text) / length < 1.4]
        return like[0].case.size if like else None

    def _is_fair(self, size: int | None) -> bool:
        """Right on others of this size, with answers that a script could not hit by default."""
        answers = [t.case.expected for t in self._right() if size and t.case.size == size]
        return len(set(answers) - {"0"}) >= 2 or len([a for a in answers if a != "0"]) >= 4

    def _has_short_suspect(self) -> bool:
        return any(trial.case.size and not trial.case.real for trial in self._suspects()) or (
            self._sizes.least == self._sizes.real and bool(self._suspects())
        )

    def _least_lines(self) -> int:
        """A script that is only ever right on large inputs must not be shown a small one."""
        right = [t.case.text.count("\n") for t in self._right() if t.case.expected != "0"]
        if not right or not self.bench.reader.trusts:
            return 0
        below = [t for t in self._failed() if t.case.size and _weight(t)[0] < min(right)]
        return min(right) if len(below) >= 8 else 0

    def _hopeless(self) -> bool:
        """Whether its time grows so steeply that a real input is far out of reach."""
        done = [t for t in self._right() if t.case.size]
        stuck = [t.case.size or 0 for t in self._failed() if self._timed_out(t) and t.case.size]
        if not done or not stuck or 2 * min(stuck) > self._sizes.real:
            return False
        last = max(done, key=lambda t: t.case.size or 0)
        steps = self._sizes.real / min(stuck)
        return last.run["seconds"] < QUICK / 8 and QUICK * steps**3 > 3 * self.bench.patience

    def _hangs(self, trial: Trial) -> bool:
        small = not trial.case.real and trial.case.size is not None
        return small and self._timed_out(trial) and trial.run["seconds"] >= _HANG

    def _reads_nothing(self) -> bool:
        runs = [trial.run for trial in self.bench.trials]
        return not any(r["read"] for r in runs) and any(r["ending"] != "timeout" for r in runs)

    def _new(self, size: int, seed: int, rare: bool = False, again: bool = False) -> Case | None:
        """A case that has not been tried; or, `again`, not with enough time."""
        case = self.bench.oracle.generated(size, seed, rare)
        same = [t for t in self.bench.trials if case and t.case.text == case.text]
        return case if not same or (again and self._timed_out(same[0])) else None

    def _timed_out(self, trial: Trial) -> bool:
        failure = trial.run["ending"] == "timeout" and self.bench.failure(trial)
        return bool(failure and failure.verdict == "too-slow")

    def _is_right(self, trial: Trial) -> bool:
        return not self.bench.failure(trial)

    def _right(self) -> list[Trial]:
        return list(filter(self._is_right, self.bench.trials))

    def _failed(self) -> list[Trial]:
        return [trial for trial in self.bench.trials if not self._is_right(trial)]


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


def _weight(trial: Trial) -> tuple[int, int, str]:
    return reductions.weight(trial.case.text)
