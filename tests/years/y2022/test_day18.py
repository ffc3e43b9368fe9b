from tests.support import Trial


def beside(cube):
    return [(*cube[:i], cube[i] + d, *cube[i + 1 :]) for i in range(3) for d in (-1, 1)]


def outer_faces(cubes):
    lava, low, high = set(cubes), min(map(min, cubes)) - 1, max(map(max, cubes)) + 1
    steam, edge = set(), {(low,) * 3}
    while edge:
        steam |= edge
        edge = {n for c in edge for n in beside(c) if low <= min(n) and max(n) <= high}
        edge -= steam | lava
    return sum(near in steam for cube in cubes for near in beside(cube))


TRIAL = Trial(
    part1=lambda cubes: sum(near not in cubes for cube in cubes for near in beside(cube)),
    part2=outer_faces,
    sizes=(3, 5, 7),
)
