"""No Matter How You Slice It: sweep down the fabric, counting the claims on all columns at once.

The claims' edges cut the fabric into columns and bands, so their sizes do not matter. The counts
are bit-sliced: one integer holds the ones bit of every column, the next the twos bit, and so on.
A claim is added at its top edge and taken off at its bottom. Assumes nothing.
"""

from itertools import pairwise

from twostars.errors import NoAnswer, TooLarge
from twostars.progress import share, tracked
from twostars.text import Text

Claim = tuple[int, int, int, int, int]  # id, left, top, right, bottom; the last two lie outside
Cuts = dict[int, int]  # the place of each edge, in rising order, to its rank
MOST_PIECES = 400_000_000


def parse(text: Text) -> list[Claim]:
    records = text.integer_records(
        r"#? ?(\d+) ?@ ?(\d+) ?, ?(\d+) ?: ?(0*[1-9]\d*) ?[x×] ?(0*[1-9]\d*)",
        "a claim such as “#7 @ 20,35: 12x9”, at least an inch each way",
    )
    text.distinct([record[0] for record in records], "The claim number")
    return [(number, x, y, x + width, y + height) for number, x, y, width, height in records]


def part1(claims: list[Claim]) -> int:
    xs, ys, contested = sweep(claims)
    widths = [right - left for left, right in pairwise(xs)][::-1]
    heights = [bottom - top for top, bottom in pairwise(ys)]
    area = 0
    with share(0.8, 1):
        for bit in tracked(range(max(widths).bit_length())):
            wide = int("".join(["01"[width >> bit & 1] for width in widths]), 2)
            area += (
                sum([(band & wide).bit_count() * h for band, h in zip(contested, heights)]) << bit
            )
    return area


def part2(claims: list[Claim]) -> int:
    xs, ys, contested = sweep(claims)
    intact = []
    with share(0.8, 1):
        for number, left, top, right, bottom in tracked(claims):
            columns = (1 << xs[right]) - (1 << xs[left])
            for band in range(ys[top], ys[bottom]):
                if contested[band] & columns:
                    break
            else:
                intact.append(number)
    return the_only(intact)


def sweep(claims: list[Claim]) -> tuple[Cuts, Cuts, list[int]]:
    """The cuts both ways, and for each band the columns that are claimed more than once."""
    _, lefts, tops, rights, bottoms = zip(*claims)
    xs, ys = cuts(lefts + rights), cuts(tops + bottoms)
    if (len(xs) - 1) * (len(ys) - 1) > MOST_PIECES:
        raise TooLarge(f"The claims' edges cut the fabric into over {MOST_PIECES:,} pieces.")
    edges: list[list[tuple[int, int, bool]]] = [[] for _ in ys]
    for _, left, top, right, bottom in claims:
        edges[ys[top]].append((xs[left], xs[right], True))
        edges[ys[bottom]].append((xs[left], xs[right], False))
    counts, contested = [0], []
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
            several = 0
            for plane in counts[1:]:
                several |= plane
            contested.append(several)
    return xs, ys, contested


def cuts(edges: tuple[int, ...]) -> Cuts:
    return {edge: rank for rank, edge in enumerate(sorted(set(edges)))}


def the_only(intact: list[int]) -> int:
    if not intact:
        raise NoAnswer("Every claim overlaps another.")
    if len(intact) > 1:
        raise NoAnswer(
            f"{len(intact):,} claims overlap no other, not just one: "
            f"the first are #{intact[0]} and #{intact[1]}."
        )
    return intact[0]
