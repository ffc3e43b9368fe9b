from twostars.spec import mistake

from .solution import Game, high_score, part1, part2


@mistake(part=1)
def last_marble_not_played(game: Game) -> int:
    """You get this if the game stops one marble short. The last marble is played too."""
    return high_score(game.players, max(0, game.last - 1))


@mistake(part=2)
def score_multiplied(game: Game, *, factor: int) -> int:
    """You get this if you multiply the score. It is the last marble that is larger."""
    return part1(game) * factor


@mistake(part=2)
def wraps_at_32_bits(game: Game, *, factor: int) -> int:
    """You get this if the scores are kept in 32 signed bits, which they outgrow."""
    return (part2(game, factor=factor) + 2**31) % 2**32 - 2**31
