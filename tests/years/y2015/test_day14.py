from tests.support import Trial


def race(herd, seconds):
    far, points = dict.fromkeys(herd, 0), dict.fromkeys(herd, 0)
    for second in range(seconds):
        for deer in herd:
            far[deer] += deer.speed * (second % (deer.flight + deer.rest) < deer.flight)
        for deer in herd:
            points[deer] += far[deer] == max(far.values())
    return max(far.values()), max(points.values())


TRIAL = Trial(
    lambda herd, seconds: race(herd, seconds)[0],
    lambda herd, seconds: race(herd, seconds)[1],
    (2, 3, 5, 9),
    lambda rng, part: {"seconds": rng.choice([1, 7, 200, 400])},
)
