from twostars.spec import mistake

from .formulas import UNKNOWN
from .solution import YOU, Jobs, as_difference, part2, yells


@mistake(part=2)
def subtraction_undone_one_way(jobs: Jobs) -> int:
    """You get this if a − b is undone by adding, even where the unknown is b."""
    heard, swapped = dict(yells(as_difference(jobs), {YOU: UNKNOWN})), dict(jobs)
    for name in heard:
        job = jobs[name]
        if isinstance(job, tuple) and job[1] == "-" and not isinstance(heard.get(job[2], 0), int):
            swapped[name] = job[2], "-", job[0]
    _, difference = list(yells(as_difference(swapped), {YOU: UNKNOWN}))[-1]
    if isinstance(difference, int) or not difference.above[0]:
        return part2(jobs)
    return -difference.above[1] // difference.above[0]
