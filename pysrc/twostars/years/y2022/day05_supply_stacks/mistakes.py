from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Plan, part1, rearranged, tops


@mistake(part=1)
def upside_down(plan: Plan) -> str:
    """You get this if the stacks are built upside down. The drawing's first row is the top."""
    return part1(plan._replace(stacks=[stack[::-1] for stack in plan.stacks]))


@mistake(part=2)
def stacks_not_reset(plan: Plan) -> str:
    """You get this if part 2 starts from the stacks that part 1 left behind."""
    stacks = last(rearranged(plan, one_by_one=True))
    for crates, source, target in plan.moves:
        stack = stacks[source - 1]
        stacks[source - 1] = stack[:-crates]
        stacks[target - 1] += stack[-crates:]
    return tops(stacks)
