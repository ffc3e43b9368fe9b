"""Values of polynomials, whose differences come down to zeros. Some rows of them sum to 0."""

from itertools import accumulate
from random import Random

from twostars.making import lines, retry

from .solution import History, differences


def generate(rng: Random, size: int, rare: bool) -> str:
    length = min(21, 4 + size)

    def attempt() -> History:
        return _history(rng, length + rare * rng.randrange(3))

    histories = [retry(attempt, lambda made: max(map(abs, made)) < 2 * 10**7) for _ in range(size)]
    return lines(" ".join(map(str, history)) for history in histories)


def rarity(histories: list[History]) -> str | None:
    if len(set(map(len, histories))) > 1:
        return "histories of different lengths"
    if any(abs(value) > 10**9 for history in histories for value in history):
        return "a value beyond a billion"
    depths = [len(list(differences(history))) for history in histories]
    if max(depths) == len(histories[0]):
        return "differences that never come down to zeros"
    return "a history that never changes" if min(depths) < 2 else None


def _history(rng: Random, length: int) -> History:
    degree = rng.randint(1, length - 2)
    row = [rng.choice([-2, -1, 1, 2, 3, 4, 6])] * (length - degree)
    for _ in range(degree):
        row = list(accumulate(row, initial=rng.randint(-6, 18)))
        if abs(sum(row)) < 500 and not sum(row) % len(row) and rng.random() < 0.3:
            row = [value - sum(row) // len(row) for value in row]
    return row
