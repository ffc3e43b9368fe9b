from tests.support import Trial


def accepted(workflows, part):
    name = "in"
    while name in workflows:
        rules, name = workflows[name]
        for category, below, threshold, target in rules:
            if part[category] < threshold if below else part[category] > threshold:
                name = target
                break
    return name == "a"


TRIAL = Trial(
    part1=lambda system: sum(sum(p) for p in system.parts if accepted(system.workflows, p)),
    sizes=(1, 2, 4, 9),
)
