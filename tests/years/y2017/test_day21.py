from tests.support import Trial


def pixel_by_pixel(rules, *, iterations):
    on, side = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}, 3
    for _ in range(iterations):
        n, before, on = 3 if side % 2 else 2, on, set()
        for u, v in ((u, v) for u in range(side // n) for v in range(side // n)):
            xs, ys = range(u * n, u * n + n), range(v * n, v * n + n)
            result = rules[tuple("".join(".#"[(x, y) in before] for x in xs) for y in ys)]
            lit = [(x, y) for y, row in enumerate(result) for x, c in enumerate(row) if c == "#"]
            on |= {(u * (n + 1) + x, v * (n + 1) + y) for x, y in lit}
        side += side // n
    return len(on)


TRIAL = Trial(
    pixel_by_pixel,
    pixel_by_pixel,
    sizes=[13, 60],
    params=lambda rng, part: {"iterations": rng.randint(0, 8)},
)
