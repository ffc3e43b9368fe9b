from twostars.spec import mistake

from .solution import Game, part1


@mistake(part=1)
def handfuls_added_up(games: list[Game], **bag: int) -> int:
    """You get this if a game's handfuls are added up. The cubes go back after each one."""
    return part1([Game(n, [tuple(map(sum, zip(*handfuls)))]) for n, handfuls in games], **bag)


@mistake(part=1)
def all_of_a_colour_refused(games: list[Game], **bag: int) -> int:
    """You get this if showing every cube of a colour counts as impossible."""
    return part1(games, **{colour: count - 1 for colour, count in bag.items()})
