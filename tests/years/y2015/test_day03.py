from tests.support import Trial


def houses(moves, santas):
    places, seen = [(0, 0)] * santas, {(0, 0)}
    for move in moves:
        x, y = places.pop(0)
        places.append((x + (move == ">") - (move == "<"), y + (move == "^") - (move == "v")))
        seen.add(places[-1])
    return len(seen)


TRIAL = Trial(lambda moves: houses(moves, 1), lambda moves: houses(moves, 2), (2, 6, 20, 200))
