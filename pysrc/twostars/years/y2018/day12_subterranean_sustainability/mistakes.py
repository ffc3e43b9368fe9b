from twostars.lib.bitboard import indices
from twostars.spec import mistake

from .rows import Tunnel
from .solution import part2, row_at, search


@mistake(part=1)
def numbered_from_first_plant(tunnel: Tunnel, *, generations: int) -> int:
    """You get this if the pots are numbered from the leftmost plant. Pot 0 never moves."""
    row = row_at(generations, *search(tunnel, generations))
    return sum(indices(row.shape)) if row else 0


@mistake(part=1)
def plants_counted(tunnel: Tunnel, *, generations: int) -> int:
    """You get this if you count the plants. What is asked is the sum of their pots' numbers."""
    row = row_at(generations, *search(tunnel, generations))
    return row.shape.bit_count() if row else 0


@mistake(part=2)
def a_generation_short(tunnel: Tunnel, *, generations: int) -> int:
    """You get this if the sum is carried forward for one generation too few."""
    return part2(tunnel, generations=max(0, generations - 1))
