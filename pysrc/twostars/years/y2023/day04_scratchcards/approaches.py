from twostars.progress import chunks
from twostars.spec import Approach

from .meta import PILE
from .solution import Card, part2, prizes


def one_by_one(cards: list[Card]) -> int:
    expected = part2(cards)  # only for the limit and the progress bar
    PILE.check(expected)
    wins = [prizes(index, card.matches(), len(cards)) for index, card in enumerate(cards)]
    pile, scratched, bursts = list(range(len(cards))), 0, chunks(expected)
    while pile:
        _, until = next(bursts, (0, scratched + 1))
        while pile and scratched < until:
            pile += wins[pile.pop()]
            scratched += 1
    return scratched


APPROACHES = (
    Approach(
        "one-by-one",
        "Scratch every copy",
        "O(answer)",
        "Takes a card off the pile and puts on the copies that it wins, until none is left.",
        part2=one_by_one,
    ),
)
