"""Three ways to reach a far generation."""

from twostars.errors import TooLarge
from twostars.progress import chunks
from twostars.spec import Approach

from .blocks import leap
from .solution import Tunnel, check_finite, neighbourhood

MOST_WIDTH = 200_000


def every_generation(tunnel: Tunnel, *, generations: int) -> int:
    check_finite(tunnel.rules, generations)
    pots, first, far = tunnel.pots, 0, "."
    patterns = ("".join(".#"[near >> bit & 1] for bit in range(5)) for near in range(32))
    rules = {pattern: ".#"[tunnel.rules[neighbourhood(pattern)]] for pattern in patterns}
    for low, high in chunks(generations):
        for _ in range(low, high):
            padded, far = far * 4 + pots + far * 4, rules[far * 5]
            grown = "".join(rules[padded[at : at + 5]] for at in range(len(pots) + 4))
            pots, first = grown.strip(far), first - 2 + len(grown) - len(grown.lstrip(far))
            if len(pots) > MOST_WIDTH:
                raise TooLarge(f"This approach holds a row of at most {MOST_WIDTH:,} pots.")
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
