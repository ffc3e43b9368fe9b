from tests.support import Trial

SAME = {
    "children": [3],
    "samoyeds": [2],
    "akitas": [0],
    "vizslas": [0],
    "cars": [2],
    "perfumes": [1],
}


def sender(aunts, **allowed):
    allowed |= SAME
    [sue] = [sue for sue, things in aunts.items() if all(things[t] in allowed[t] for t in things)]
    return sue


TRIAL = Trial(
    lambda aunts: sender(aunts, cats=[7], trees=[3], pomeranians=[3], goldfish=[5]),
    lambda aunts: sender(
        aunts, cats=range(8, 99), trees=range(4, 99), pomeranians=range(3), goldfish=range(5)
    ),
)
