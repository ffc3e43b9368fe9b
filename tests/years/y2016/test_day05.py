from hashlib import md5
from itertools import count, islice

from tests.support import Trial


def telling(door, zeros):
    hashes = (md5(f"{door}{n}".encode()).hexdigest() for n in count())
    return (each[zeros:] for each in hashes if each.startswith("0" * zeros))


def in_order(door, *, zeros):
    return "".join(rest[0] for rest in islice(telling(door, zeros), 8))


def by_place(door, *, zeros):
    places = {}
    for rest in telling(door, zeros):
        places.setdefault(rest[0], rest[1])
        if places.keys() >= set("01234567"):
            break
    return "".join(places[place] for place in "01234567")


TRIAL = Trial(
    in_order, by_place, (1, 8, 38), lambda rng, part: {"zeros": rng.randint(0, 2)}, long=[1, 2]
)
