"""Games of three to six handfuls that show every colour, often just as many as the bag holds."""

from random import Random

from twostars.making import lines

from .solution import COLOURS, Game


def generate(rng: Random, size: int, rare: bool) -> str:
    def game(number: int) -> str:
        most = {colour: rng.choice([rng.randint(1, 20), rng.randint(12, 15)]) for colour in COLOURS}
        shown = [rng.sample(COLOURS, rng.randint(2, 3)) for _ in range(rng.randint(2, 5))]
        shown.insert(rng.randrange(len(shown)), rng.sample(COLOURS, 3))
        handfuls = (
            ", ".join(f"{rng.randint(1, most[colour])} {colour}" for colour in colours)
            for colours in ([COLOURS[:2]] if rare else shown)
        )
        return f"Game {number}: {'; '.join(handfuls)}"

    return lines(map(game, range(1, size + 1)))


def rarity(games: list[Game]) -> str | None:
    if any(game.number != number for number, game in enumerate(games, 1)):
        return "games that are not numbered from 1 in order"
    return "a game without some colour" if any(0 in game.fewest() for game in games) else None
