from tests.support import Trial


def simulated(motions, knots):
    rope, visited = [[0, 0] for _ in range(knots)], {(0, 0)}
    for direction, steps in motions:
        for _ in range(steps):
            rope[0][direction in "UD"] += 1 if direction in "RU" else -1
            for index, knot in enumerate(rope[1:]):
                gaps = [rope[index][axis] - knot[axis] for axis in (0, 1)]
                if max(map(abs, gaps)) > 1:
                    knot[:] = [at + max(-1, min(1, gap)) for at, gap in zip(knot, gaps)]
            visited.add(tuple(rope[-1]))
    return len(visited)


TRIAL = Trial(simulated, simulated, params=lambda rng, part: {"knots": rng.choice([1, 2, 3, 10])})
