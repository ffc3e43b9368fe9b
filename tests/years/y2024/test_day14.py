import twostars
from tests.support import Trial


def safety(robots, *, width, height, seconds):
    counts = [0] * 4
    for x, y, dx, dy in robots:
        for _ in range(seconds):
            x, y = (x + dx) % width, (y + dy) % height
        if x != width // 2 and y != height // 2:
            counts[2 * (x > width // 2) + (y > height // 2)] += 1
    return counts[0] * counts[1] * counts[2] * counts[3]


TRIAL = Trial(part1=safety, sizes=[420], params=lambda rng, part: {"seconds": rng.randrange(9)})


def test_a_block_in_the_very_middle_is_found_at_the_last_second():
    block = [(x, y) for x in range(45, 56) for y in range(46, 57)]
    speeds = [(n * n % 97, n * n * n % 89) for n in range(len(block))]
    text = "".join(
        f"p={(x + dx) % 101},{(y + dy) % 103} v={dx},{dy}\n"
        for (x, y), (dx, dy) in zip(block, speeds)
    )
    assert twostars.solve("2024/14", 2, text) == "10402"
