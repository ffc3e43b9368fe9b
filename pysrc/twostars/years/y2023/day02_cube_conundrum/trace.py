"""Each game's handfuls as rows of cubes, over the smallest bag that could give them."""

from functools import partial
from math import prod

from twostars.frames import Item, Legend, Panel, Trace, grid
from twostars.frames.ledgers import Verdict, tally
from twostars.words import brief, listed

from .solution import COLOURS, Game

LEGEND: Legend = {
    "r": ("red", "bad"),
    "g": ("green", "green"),
    "b": ("blue", "blue"),
    ".": ("left in the smallest bag", "dim"),
}
WIDEST = 30  # cubes of a colour that are drawn


def trace(games: list[Game], part: int, **bag: int) -> Trace:
    def judge(game: Game) -> Verdict:
        counts = [brief(count) for count in game.fewest()]
        needs = f"Game {game.number} needs {listed(map(' '.join, zip(counts, COLOURS)))}"
        cubes = partial(_cubes, game)
        if part == 2:
            power = prod(game.fewest())
            caption = f"{needs}: a power of {brief(power)}."
            return Verdict(power, caption, [*counts, brief(power)], cubes)
        fits = game.fits(tuple(bag[colour] for colour in COLOURS))
        verdict: Item = ("possible", "good") if fits else ("impossible", "bad")
        caption = f"{needs}, {'which' if fits else 'more than'} the bag holds."
        return Verdict(game.number * fits, caption, [*counts, verdict], cubes)

    columns = [*map(str.title, COLOURS), "Verdict" if part == 1 else "Power"]
    summed = "The possible games' numbers" if part == 1 else "The powers"
    return tally(games, judge, columns, lambda total: f"{summed} add up to {brief(total)}.")


def _cubes(game: Game) -> Panel:
    rows = (
        " ".join(
            (mark * min(count, WIDEST)).ljust(min(most, WIDEST), ".")
            for mark, count, most in zip("rgb", handful, game.fewest())
        )
        for handful in game.handfuls[:20]
    )
    return grid(f"Game {game.number}, a handful to a row", rows, LEGEND)
