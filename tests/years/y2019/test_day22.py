from tests.support import Trial


def card_at(techniques, *, cards, position, shuffles):
    deck = list(range(cards))
    for kind, number in techniques * shuffles:
        if kind == 0:
            deck = deck[::-1]
        elif kind == 1:
            deck = [deck[(at + number) % cards] for at in range(cards)]
        else:
            deck = [card for _, card in sorted((i * number % cards, c) for i, c in enumerate(deck))]
    return deck[position]


def small_deck(rng, part):
    asked = {"card": 5} if part == 1 else {"position": 5, "shuffles": rng.randint(0, 20)}
    return {"cards": rng.choice([79, 83, 101]), **asked}


TRIAL = Trial(part2=card_at, params=small_deck)
