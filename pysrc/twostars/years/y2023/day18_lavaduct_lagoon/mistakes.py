from twostars.spec import mistake

from .solution import Plan, area, dug, length


@mistake(part=1)
def trench_has_no_width(plan: Plan) -> int:
    """You get this if you measure the area within the trench's middle line. It is a metre wide."""
    return abs(area(dug(plan.written)))


@mistake(part=1)
def whole_trench_added(plan: Plan) -> int:
    """You get this if the whole trench is added to an area that already holds some of it."""
    loop = dug(plan.written)
    return abs(area(loop)) + length(loop)


@mistake(part=2)
def inside_alone(plan: Plan) -> int:
    """You get this if you count the squares inside the trench, but not the trench itself."""
    loop = dug(plan.coded)
    return abs(area(loop)) - length(loop) // 2 + 1
