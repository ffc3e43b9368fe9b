from tests.support import Trial


def worth(*pieces):
    letters = [chr(code) for code in [*range(97, 123), *range(65, 91)]]
    return sum(n for n, letter in enumerate(letters, 1) if all(letter in p for p in pieces))


TRIAL = Trial(
    part1=lambda sacks: sum(worth(s[: len(s) // 2], s[len(s) // 2 :]) for s in sacks),
    part2=lambda sacks: sum(map(worth, sacks[::3], sacks[1::3], sacks[2::3])),
)
