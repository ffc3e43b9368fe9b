from tests.support import Trial

STEPS = {"^": -1j, ">": 1, "v": 1j, "<": -1}


def simulate(plan, scale):
    marks = [
        (complex(x * scale, y), mark)
        for y, row in enumerate(plan.warehouse.rows())
        for x, mark in enumerate(row)
    ]
    walls = {at + part for at, mark in marks if mark == "#" for part in range(scale)}
    boxes = {at for at, mark in marks if mark == "O"}
    robot = next(at for at, mark in marks if mark == "@")
    for step in map(STEPS.get, plan.moves):
        pushed, needed = set(), {robot + step}
        while hit := {at - part for at in needed for part in range(scale)} & boxes - pushed:
            pushed |= hit
            needed |= {box + step + part for box in hit for part in range(scale)}
        if not needed & walls:
            boxes = boxes - pushed | {box + step for box in pushed}
            robot += step
    return int(sum(100 * box.imag + box.real for box in boxes))


TRIAL = Trial(lambda plan: simulate(plan, 1), lambda plan: simulate(plan, 2), sizes=[5, 8, 13])
