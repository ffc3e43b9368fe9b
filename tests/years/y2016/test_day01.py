from tests.support import Trial


def visited(turns):
    places, heading = [0j], 1j
    for turn, blocks in turns:
        heading *= 1j if turn == "L" else -1j
        places += [places[-1] + heading * step for step in range(1, blocks + 1)]
    return [(int(place.real), int(place.imag)) for place in places]


def twice(turns):
    places = visited(turns)
    return next(abs(x) + abs(y) for i, (x, y) in enumerate(places) if (x, y) in places[:i])


TRIAL = Trial(lambda turns: sum(map(abs, visited(turns)[-1])), twice, sizes=[5, 8, 20, 40])
