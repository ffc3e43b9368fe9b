from tests.support import Trial


def roll_by_roll(starts, *, goal):
    spaces, scores, rolls = list(starts), [0, 0], 0
    while max(scores) < goal:
        player = rolls // 3 % 2
        for _ in range(rolls % 100 + 1):
            spaces[player] = spaces[player] % 10 + 1
        rolls += 1
        scores[player] += spaces[player] * (rolls % 3 == 0)
    return rolls * min(scores)


def params(rng, part):
    return {"goal": rng.randint(1, 999)} if part == 1 else {"dirac_goal": rng.randint(5, 11)}


TRIAL = Trial(roll_by_roll, sizes=[2], params=params)
