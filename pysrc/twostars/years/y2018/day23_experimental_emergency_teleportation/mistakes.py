from twostars.spec import mistake

from .solution import part1
from .swarm import Bot


@mistake(part=1)
def minus_signs_lost(bots: list[Bot]) -> int:
    """You get this if your parser picks out digits alone, and loses the minus signs."""
    return part1([tuple(map(abs, bot)) for bot in bots])
