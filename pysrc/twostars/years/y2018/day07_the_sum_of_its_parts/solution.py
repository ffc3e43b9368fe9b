"""The Sum of Its Parts: nothing changes between the moments at which steps finish, so leap.

Part 1 is part 2 with a single worker. Assumes that a step is one letter, as its duration needs.
"""

from twostars.errors import NoAnswer
from twostars.text import Text

SENTENCE = "Step {first:letter} must be finished before step {second:letter} can begin."
ARROW = "{first:letter} {_arrow:->|→} {second:letter}"

Rule = tuple[str, ...]  # the first step must be finished before the second can begin
Needs = dict[str, set[str]]
Schedule = dict[str, tuple[int, int]]  # when each step begins and ends, in order of beginning


def parse(text: Text) -> list[Rule]:
    return [text.either(index, SENTENCE, ARROW)[1] for index in range(len(text))]


def part1(rules: list[Rule]) -> str:
    return "".join(schedule(rules, workers=1, base_seconds=0))


def part2(rules: list[Rule], *, workers: int, base_seconds: int) -> int:
    return max(end for _, end in schedule(rules, workers, base_seconds).values())


def schedule(rules: list[Rule], workers: int, base_seconds: int) -> Schedule:
    waiting, now = needs(rules), 0
    times: Schedule = {}
    while waiting:
        done = {step for step, (_, end) in times.items() if end <= now}
        ready = [step for step, needed in waiting.items() if needed <= done]
        busy = len(times) - len(done)
        for step in ready[: workers - busy]:
            times[step] = now, now + duration(step, base_seconds)
            del waiting[step]
        if len(times) == len(done):
            raise deadlock(waiting)
        now = min(end for _, end in times.values() if end > now)
    return times


def needs(rules: list[Rule]) -> Needs:
    """What each step waits for, in alphabetical order."""
    waiting: Needs = {step: set() for step in sorted({step for rule in rules for step in rule})}
    for before, after in rules:
        waiting[after].add(before)
    return waiting


def duration(step: str, base_seconds: int) -> int:
    return base_seconds + ord(step) - ord("A") + 1


def deadlock(waiting: Needs) -> NoAnswer:
    """Name a cycle among steps that all wait for each other."""
    chain = [min(waiting)]
    while (step := min(waiting[chain[-1]] & waiting.keys())) not in chain:
        chain.append(step)
    cycle = " before ".join([step, *reversed(chain[chain.index(step) :])])
    return NoAnswer(f"The rules form a cycle, so these steps can never begin: {cycle}.")
