from twostars.spec import mistake

from .judging import FACTOR_A, FACTOR_B, MODULUS
from .meta import META
from .solution import Values, part2


@mistake(part=2)
def not_started_afresh(values: Values, *, pairs: int) -> int:
    """You get this if the generators go on from where part 1 left them."""
    spent = META.defaults(1)["pairs"]
    a, b = (v * pow(f, spent, MODULUS) % MODULUS for v, f in zip(values, (FACTOR_A, FACTOR_B)))
    return part2((a, b), pairs=pairs)
