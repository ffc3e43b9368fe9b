from twostars.limits import Limit
from twostars.progress import chunks
from twostars.spec import Approach

from .blocks import leap
from .rows import Tunnel, check_finite, written

WIDTH = Limit(200_000, "This approach holds a row of at most {} pots.")


def every_generation(tunnel: Tunnel, *, generations: int) -> int:
    check_finite(tunnel.rules, generations)
    pots, first, far = tunnel.pots, 0, "."
    rules = {written(near): ".#"[plant] for near, plant in enumerate(tunnel.rules)}
    for low, high in chunks(generations):
        for _ in range(low, high):
            padded, far = far * 4 + pots + far * 4, rules[far * 5]
            grown = "".join(rules[padded[at : at + 5]] for at in range(len(pots) + 4))
            pots, first = grown.strip(far), first - 2 + len(grown) - len(grown.lstrip(far))
            WIDTH.check(len(pots))
    return sum(number for number, pot in enumerate(pots, first) if pot == "#")


APPROACHES = (
    Approach(
        "every-generation",
        "Every generation",
        "O(generations × pots)",
        "Looks up the rule for each pot of each generation.",
        every_generation,
        every_generation,
    ),
    Approach(
        "hashlife",
        "Remembered blocks",
        "O(distinct blocks)",
        "Hashlife in one dimension: works out each block's future once, in leaps that double.",
        leap,
        leap,
    ),
)
