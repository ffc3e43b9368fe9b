from itertools import groupby
from math import prod

from twostars.spec import mistake

from .solution import Chain, gaps_in


@mistake(part=1)
def outlet_left_out(chain: Chain) -> int:
    """You get this if the gap from the outlet to the first adapter is not counted."""
    gaps = gaps_in(chain[1:])
    return gaps.count(1) * gaps.count(3)


@mistake(part=1)
def device_left_out(chain: Chain) -> int:
    """You get this if the gap from the last adapter to the device is not counted."""
    gaps = gaps_in(chain[:-1])
    return gaps.count(1) * gaps.count(3)


@mistake(part=2)
def every_spare_adapter_doubles(chain: Chain) -> int:
    """You get this if each spare adapter doubles the count. Three in a row cannot all go."""
    return prod(1 << len(list(run)) - 1 for gap, run in groupby(gaps_in(chain)) if gap == 1)
