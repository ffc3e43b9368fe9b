from twostars.spec import mistake

from .solution import part1


@mistake(part=1)
def first_turn_is_forgotten(starters: list[int], *, turns: int) -> int:
    """You get this if turns count from 0, and a stored 0 also stands for “never said”."""
    return part1([turns, *starters[1:]], turns=turns)  # no gap is as long as the game


first_turn_is_forgotten_in_part_2 = first_turn_is_forgotten._replace(part=2)
