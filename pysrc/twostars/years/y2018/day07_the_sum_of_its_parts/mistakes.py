from twostars.spec import mistake

from .solution import Rule, deadlock, needs, part2


@mistake(part=1)
def ready_steps_in_batches(rules: list[Rule]) -> str:
    """You get this if all the ready steps are done before you look for newly ready ones."""
    waiting, done = needs(rules), ""
    while waiting:
        batch = [step for step, needed in waiting.items() if needed <= set(done)]
        if not batch:
            raise deadlock(waiting)
        done += "".join(batch)
        waiting = {step: needed for step, needed in waiting.items() if step not in batch}
    return done


@mistake(part=2)
def a_second_between_steps(rules: list[Rule], *, workers: int, base_seconds: int) -> int:
    """You get this if each step takes a second too long. The next begins as soon as one ends."""
    return part2(rules, workers=workers, base_seconds=base_seconds + 1)


@mistake(part=2)
def example_constants(rules: list[Rule], *, workers: int, base_seconds: int) -> int:
    """You get this if you keep the example's two workers and its short steps."""
    return part2(rules, workers=2, base_seconds=0)
