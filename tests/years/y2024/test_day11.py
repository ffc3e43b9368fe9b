from tests.support import Trial


def blinked(stones, blinks):
    row = list(map(str, stones))
    for _ in range(blinks):
        after = []
        for stone in row:
            half = len(stone) // 2
            if len(stone) % 2:
                after.append(str(int(stone) * 2024 or 1))
            else:
                after += [stone[:half], str(int(stone[half:]))]
        row = after
    return len(row)


TRIAL = Trial(blinked, blinked, (2, 3, 8), lambda rng, part: {"blinks": rng.randint(0, 15)})
