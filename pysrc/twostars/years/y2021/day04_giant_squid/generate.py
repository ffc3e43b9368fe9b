"""Every number below 100 is drawn, and one board alone wins first, and one last."""

from random import Random

from twostars.making import lines, retry

from .solution import ROWS, Bingo, part1, part2, wins


def generate(rng: Random, size: int, rare: bool) -> str:
    def deal() -> Bingo:
        draws = rng.sample(range(100), 70 if rare else 100)
        return Bingo(draws, [rng.sample(range(100), 25) for _ in range(size)])

    draws, boards = retry(deal, lambda bingo: part1(bingo) and part2(bingo))
    text = [",".join(map(str, draws))]
    for board in boards:
        text += ["", *(" ".join(f"{number:2}" for number in board[row]) for row in ROWS)]
    return lines(text)


def rarity(bingo: Bingo) -> str | None:
    if any(len(set(numbers)) < len(numbers) for numbers in [bingo.draws, *bingo.boards]):
        return "a number that comes twice on a board or among the draws"
    if any(number > 99 for board in bingo.boards for number in board):
        return "a number above 99"
    return "a board that never wins" if len(wins(bingo)) < len(bingo.boards) else None
