from tests.support import Trial

STEPS = {"^": -1j, "v": 1j, "<": -1, ">": 1}
ARROWS = {1: "^", 2: "A", 1j: "<", 1 + 1j: "v", 2 + 1j: ">"}
DOOR = {complex(at % 3, at // 3): key for at, key in enumerate("789456123 0A") if key != " "}


def presses(code, robots):
    pads = [ARROWS] * robots + [DOOR]

    def after(arms, typed, key):
        for index, pad in enumerate(pads):
            if key != "A":
                moved = arms[index] + STEPS[key]
                return moved in pad and ((*arms[:index], moved, *arms[index + 1 :]), typed)
            key = pad[arms[index]]
        return key == code[typed] and (arms, typed + 1)

    wave = seen = {((2,) * robots + (2 + 3j,), 0)}
    length = 0
    while all(typed < len(code) for _, typed in wave):
        length += 1
        wave = {after(*state, key) for state in wave for key in "^v<>A"} - seen - {False}
        seen |= wave
    return length


def complexity(codes, robots):
    return sum(presses(code, robots) * int(code[:-1]) for code in codes)


TRIAL = Trial(
    complexity, complexity, (1, 2, 3), lambda rng, part: {"robots": rng.choice([0, 2, 3])}
)
