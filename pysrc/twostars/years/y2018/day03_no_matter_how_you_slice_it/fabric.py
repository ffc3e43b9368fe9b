"""Sweeps down the fabric, counting the claims on all columns at once.

The counts are bit-sliced: one integer holds the ones bit of every column, the next the twos bit,
and so on. A claim is added at its top edge and taken off at its bottom.
"""

from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from twostars.progress import share, tracked

from .meta import PIECES


class Claim(NamedTuple):
    id: int
    left: int
    top: int
    right: int  # this edge and the next lie just outside it
    bottom: int


class Fabric:
    """Cut into columns and bands by the claims' edges. A band is the set of its contested bits."""

    def __init__(self, claims: list[Claim]):
        _, lefts, tops, rights, bottoms = zip(*claims)
        self.xs, self.ys = xs, ys = _ranks(lefts + rights), _ranks(tops + bottoms)
        PIECES.check((len(xs) - 1) * (len(ys) - 1))
        edges: list[list[tuple[int, int, bool]]] = [[] for _ in ys]
        for _, left, top, right, bottom in claims:
            edges[ys[top]].append((xs[left], xs[right], True))
            edges[ys[bottom]].append((xs[left], xs[right], False))
        counts = [0]
        self.bands: list[int] = []
        with share(0, 0.8):
            for band in tracked(edges):
                for left, right, adding in band:
                    carry, bit = (1 << right) - (1 << left), 0
                    while carry:
                        if bit == len(counts):
                            counts.append(0)
                        before = counts[bit]
                        counts[bit] = after = before ^ carry
                        carry &= before if adding else after
                        bit += 1
                self.bands.append(reduce(or_, counts[1:], 0))

    def contested_area(self) -> int:
        """Adds up the columns' widths one binary digit at a time."""
        widths = [right - left for left, right in pairwise(self.xs)][::-1]
        heights = [bottom - top for top, bottom in pairwise(self.ys)]
        area = 0
        for bit in tracked(range(max(widths).bit_length())):
            wide = int("".join(["01"[width >> bit & 1] for width in widths]), 2)
            area += sum([(b & wide).bit_count() * h for b, h in zip(self.bands, heights)]) << bit
        return area

    def is_contested(self, claim: Claim) -> bool:
        columns = (1 << self.xs[claim.right]) - (1 << self.xs[claim.left])
        for band in range(self.ys[claim.top], self.ys[claim.bottom]):
            if self.bands[band] & columns:
                return True
        return False


def _ranks(edges: tuple[int, ...]) -> dict[int, int]:
    return {edge: rank for rank, edge in enumerate(sorted(set(edges)))}
