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

_CALIBRATION = 12  # small inputs that the reader sees before a failure is believed
_MOST_SMALL, _MOST_RARE = 200, 48  # inputs
_FEW_LINES = 10


class Effort(NamedTuple):
    inputs: int
    seconds: float


_USUAL, _AFTER_A_HINT = Effort(40, 3), Effort(200, 8)  # at real size


class Finding(NamedTuple):
    blamed: Trial | None = None
    doubtful: Trial | None = None  # it would be blamed, but the fault may be the platform's
    small: Trial | None = None  # a failure that no input of real size has shown
    rare: Trial | None = None
    other_ending: Trial | None = None  # the same input, on which it does otherwise


class Search:
    def __init__(self, bench: Bench, layout: Layout, retried: Trial | None = None):
        """`retried` is on the input that the last check showed."""
        self.bench, self.layout, self._retried = bench, layout, retried
        self._sizes = bench.oracle.sizes

    def run(self, own: Case | None, pasted: bool) -> Steps[Finding]:
        """`pasted` is whether the visitor's input may have lost or gained a line break."""
        bench = self.bench
        if own:
            bench.budget("Running it on your input", 0, 0.05, 1)
            yield from bench.attempt(own, QUICK)
        yield from self._small()
        if own and not self._reads_nothing():
            yield from self._own(own)
        if not self._reads_nothing():
            yield from self._real()
        evidence = Evidence(bench)
        if not evidence.is_readable():
            return Finding()
        proofs = evidence.proofs()
        if not proofs:
            other_ending = yield from self._with_sites_ending(evidence)
            small = [t for t in evidence.failed if not t.case.rarity and not t.case.real]
            smallest = min(evidence.hints() or small, key=weight, default=None)
            return Finding(None, None, smallest, (yield from self._rare(evidence)), other_ending)
        cured = yield from self._with_other_ending(proofs[0])
        if cured and pasted and cured.served == cured.case.text:
            bench.ending, bench.trials = self.layout.ending, []
            return (yield from self.run(own, False))._replace(other_ending=proofs[0])
        sound = [t for t in proofs + evidence.hints() if not evidence.may_have_wrapped(t)]
        if not sound:
            return Finding(doubtful=proofs[0])
        return Finding((yield from self._smallest(evidence, sound[0])), other_ending=cured)

    def _small(self) -> Steps[None]:
        """Rising sizes, a few seeds at a time, until one fails fairly or the budget is spent."""
        bench, sizes = self.bench, small_sizes(self._sizes)
        budget = bench.budget("Trying small inputs", 0.05, 0.3, 2)
        ceiling, timeouts = self._sizes.real, 0
        for tried, (size, seed) in enumerate(islice(_schedule(sizes), _MOST_SMALL), 1):
            if budget.used() >= (1 if tried > _CALIBRATION else 2) or timeouts >= 2:
                return
            if size > ceiling or not (case := self._new(size, seed)):
                continue
            trial = yield from bench.attempt(case, QUICK)
            if tried >= 2 and self._reads_nothing():
                return
            if bench.timed_out(trial) and not trial.run.get("endless"):
                timeouts, ceiling = timeouts + 1, size
                if not any(t.run["seconds"] < QUICK / 10 for t in bench.trials):
                    return  # its work may not depend on the input's size
                yield from self._weigh(trial)
            if tried < max(_CALIBRATION, 2 * len(sizes)) or tried % 4:
                continue
            evidence = Evidence(bench)
            if evidence.hints() or len(evidence.failed) > 4 * len(evidence.right):
                return  # only inputs of real size can tell a bug from an assumption

    def _weigh(self, late: Trial) -> Steps[None]:
        """Try others of this input's size, to see whether the script is quick on those."""
        bench, size = self.bench, late.case.size
        for seed in range(1000, 1004):
            if size and size not in Evidence(bench).fair and (case := self._new(size, seed)):
                yield from bench.attempt(case, QUICK / 10)

    def _own(self, own: Case) -> Steps[None]:
        """Give it all its time on the visitor's input, if a moment was not enough."""
        bench = self.bench
        if all(bench.timed_out(trial) for trial in bench.trials if trial.case is own):
            bench.budget("Running it on your input", 0.3, 0.35, 1)
            yield from bench.attempt(own, Evidence(bench).allowance())

    def _real(self) -> Steps[None]:
        bench = self.bench
        effort = _AFTER_A_HINT if Evidence(bench).hints() else _USUAL
        budget = bench.budget("Trying inputs of real size", 0.35, 0.7, effort.seconds)
        for seed in range(effort.inputs):
            evidence = Evidence(bench)
            real = [trial for trial in bench.trials if trial.case.real]
            proofs = [trial for trial in evidence.proofs() if trial.case.real]
            # It takes a few to tell which part a value is for, and more to match a small failure.
            hinted = {*map(bench.failure, evidence.hints())}
            shown_small = not hinted or bool(hinted & {*map(bench.failure, proofs)})
            enough = len(real) >= (3 if shown_small else 10) or budget.used() >= 1
            if any(map(bench.timed_out, proofs)) or self._reads_nothing():
                return
            if real and enough and (proofs or not evidence.is_readable()):
                return
            if evidence.right and real and budget.used() >= (1 if len(real) >= 3 else 4):
                return
            if case := self._new(self._sizes.real, seed, again=True):
                yield from bench.attempt(case, evidence.allowance())

    def _with_other_ending(self, failed: Trial) -> Steps[Trial | None]:
        """The same input with the site's final newline, or else without, if that cures it."""
        bench, site = self.bench, self.layout.ending
        if bench.timed_out(failed) and failed.run["seconds"] > 2 * HANG:
            return None
        ending = "" if failed.served == failed.case.text else site
        seconds = max(2 * HANG, 3 * failed.run["seconds"])
        trial = yield from bench.attempt(failed.case, seconds, False, ending)
        return None if bench.failure(trial) else trial

    def _with_sites_ending(self, evidence: Evidence) -> Steps[Trial | None]:
        """Where inputs ended as its owner's file does: a failure if they end as the site's do."""
        bench = self.bench
        differing = [t for t in evidence.right if t.served != t.case.text]
        for right in sorted(differing, key=lambda t: (t.run["seconds"] > QUICK, not t.case.real))[
            :3
        ]:
            seconds = max(HANG, 3 * right.run["seconds"])
            trial = yield from bench.attempt(right.case, seconds, False, self.layout.ending)
            if bench.failure(trial):
                return trial
            if right.run["seconds"] > QUICK:
                break
        return None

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
        failed = [trial for trial in failed if not evidence.may_have_wrapped(trial)]
        if not failed or bench.timed_out(failed[0]) or unsafe - {None}:
            return failed[0] if failed else None
        return (yield from shrink(bench, failed[0], self.layout, seconds=1))

    def _smallest(self, evidence: Evidence, proof: Trial) -> Steps[Trial]:
        """Shrink the smallest input that fails as this one did."""
        bench, alike = self.bench, evidence.like(proof)
        alike = [trial for trial in alike if not evidence.may_have_wrapped(trial)]
        if bench.timed_out(proof) and not any(map(evidence.is_endless, alike)):
            return proof  # it is slow, not stuck: a smaller input would not show that
        if proof.case.size is None and weight(proof)[0] <= _FEW_LINES and len(proof.case.text) < 80:
            alike = [proof]  # the visitor's own, which they know already
        if (again := self._retried) and bench.failure(again) == bench.failure(proof):
            alike += [again] if not bench.timed_out(again) else []
        best, began = min(alike or [proof], key=weight), bench.spent
        for start in sorted(alike, key=weight)[:4]:
            shrunk = yield from shrink(bench, start, self.layout, evidence.least_lines())
            if bench.timed_out(shrunk) and shrunk is not start and not shrunk.run.get("endless"):
                shrunk = yield from bench.attempt(shrunk.case, QUICK, counted=False)
                shrunk = shrunk if bench.timed_out(shrunk) else start  # it had only a moment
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
