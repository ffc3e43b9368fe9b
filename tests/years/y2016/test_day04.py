from tests.support import Trial


def is_real(name, given):
    ranks = sorted((-name.count(letter), letter) for letter in set(name) if letter != "-")
    return [letter for _, letter in ranks[:5]] == list(given)


def storage(rooms):
    plain = {"".join(chr((ord(c) - 97 + s) % 26 + 97) for c in name[:9]): s for name, s, _ in rooms}
    return plain["northpole"]


TRIAL = Trial(lambda rooms: sum(s for name, s, given in rooms if is_real(name, given)), storage)
