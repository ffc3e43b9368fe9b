"""Products and switches among junk, with damaged products and calls that only look like them."""

import re
from random import Random

from twostars.lib.idioms import batches
from twostars.making import lines

MARKS = " !#$%&'()*+,-/:;<>?@[]^{}~"
CALLS = ("from", "how", "select", "what", "when", "where", "who", "why")


def generate(rng: Random, size: int, rare: bool) -> str:
    switching = 0.09 if size > 60 else 0.45
    pieces = [_piece(rng, switching, rare) for _ in range(size)]
    per_line = max(2, -(-size // 6))
    return lines("".join(batch).lstrip(" ~") for batch in batches(pieces, per_line))


def _piece(rng: Random, switching: float, rare: bool) -> str:
    """Junk, and then a sound product."""

    def pair() -> str:
        return f"{rng.randint(1, 999)},{rng.randint(1, 999)}"

    junk = rng.choices(MARKS, k=rng.randint(0, 9))
    junk += [f"{call}()" for call in rng.choices(CALLS, k=rng.randint(0, 2))]
    if rng.random() < 0.2:
        damaged = [f"mul({pair()}]", f"mul[{pair()})", f"mul ({pair()})", f"mul({pair()} )"]
        junk.append(rng.choice([*damaged, f"{rng.choice(CALLS)}({pair()})"]))
    if rng.random() < switching:
        junk.append(rng.choice(["do()", "don't()"]))
    if rare:
        junk.append(f"mul(1{rng.randint(100, 999)},2)")
    rng.shuffle(junk)
    return "".join(junk) + f"mul({pair()})"


def rarity(memory: str) -> str | None:
    if re.search(r"mul\((?:\d{4,},\d+|\d+,\d{4,}|,\d*|\d+,)\)", memory):
        return "a “mul” with a number of over three digits, or of none"
    if re.search(r"do(?!\(\)|n't\(\))", memory):
        return "a “do” or “don't” without its brackets"
    return None
