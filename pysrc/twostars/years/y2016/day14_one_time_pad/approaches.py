from collections.abc import Callable
from functools import cache

from twostars.lib.md5 import hexed
from twostars.progress import report
from twostars.spec import Approach, Part

from .meta import INDICES
from .solution import REACH, TRIPLE, USUAL


def looking_ahead(remember: bool) -> Part:
    def part(salt: str, *, keys: int, stretch: int) -> int:
        def hashed(index: int) -> str:
            digest = hexed(f"{salt}{index}".encode())
            for _ in range(stretch):
                digest = hexed(digest.encode())
            return digest

        hash_of: Callable[[int], str] = cache(hashed) if remember else hashed
        found = 0
        for index in range(INDICES.most):
            triple = TRIPLE.search(hash_of(index))
            whole = (index + USUAL * (keys - found)) * REACH
            for ahead in range(1, REACH + 1) if triple else ():
                if stretch:
                    report((index * REACH + ahead) * 10**12 // (whole + REACH), 10**12)
                if triple and triple[1] * 5 in hash_of(index + ahead):
                    found += 1
                    break
            if found == keys:
                return index
            report(index * REACH * 10**12 // whole, 10**12)
        raise INDICES.error()

    return part


APPROACHES = (
    Approach(
        "look-ahead",
        "Look ahead from each triple",
        "O(indices × 1,000 × stretch)",
        "Works out the next thousand hashes afresh for every triple.",
        looking_ahead(remember=False),
        looking_ahead(remember=False),
    ),
    Approach(
        "memo",
        "Look ahead, with a memo",
        "O(indices × (1,000 + stretch))",
        "The same, but hashlib is asked for each index only once.",
        looking_ahead(remember=True),
        looking_ahead(remember=True),
    ),
)
