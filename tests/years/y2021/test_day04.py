from tests.support import Trial


def scores(bingo):
    playing, marked = bingo.boards, set()
    for number in bingo.draws:
        marked.add(number)
        for board in playing:
            rows = [board[at : at + 5] for at in range(0, 25, 5)]
            if any(marked.issuperset(line) for line in [*rows, *zip(*rows)]):
                playing = [other for other in playing if other is not board]
                yield number * sum(set(board) - marked)


TRIAL = Trial(lambda bingo: next(scores(bingo)), lambda bingo: list(scores(bingo))[-1])
