from tests.support import Trial


def fewest(start, goal, buttons, press):
    wave, presses = {start}, 0
    while goal not in wave:
        presses += 1
        wave = {
            tuple(press(value) if at in button else value for at, value in enumerate(state))
            for state in wave
            for button in buttons
        }
        wave = {state for state in wave if min(state) >= 0}
    return presses


def total(machines, field, press):
    goals = [tuple(getattr(machine, field)) for machine in machines]
    return sum(fewest(goal, (0,) * len(goal), m.buttons, press) for goal, m in zip(goals, machines))


TRIAL = Trial(
    part1=lambda machines: total(machines, "lights", lambda light: 1 - light),
    part2=lambda machines: total(machines, "joltages", lambda joltage: joltage - 1),
    sizes=(1, 2, 3),
)
