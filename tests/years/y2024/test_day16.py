from tests.support import Trial


def relaxed(maze):
    """Lowers scores in any order, until none can be lowered."""
    marks = {complex(x, y): m for y, row in enumerate(maze.rows()) for x, m in enumerate(row)}
    scores, waiting = {}, [(at, 1, 0) for at in marks if marks[at] == "S"]
    for at, facing, score in waiting:
        if marks[at] != "#" and score < scores.get((at, facing), score + 1):
            scores[at, facing] = score
            waiting.append((at + facing, facing, score + 1))
            waiting += [(at, facing * turn, score + 1000) for turn in (1j, -1j)]
    return min(score for (at, _), score in scores.items() if marks[at] == "E")


TRIAL = Trial(part1=relaxed, sizes=[7, 11, 21])
