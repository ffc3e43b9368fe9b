"""The outfits in order of price, until one gives the outcome that is wanted."""

from functools import partial

from twostars.frames import Line, Panel, Trace, series
from twostars.frames.ledgers import Ledger
from twostars.words import plural

from .shop import Gear, outfits
from .solution import Boss, blows, part1, part2


def trace(boss: Boss, part: int, *, hit_points: int) -> Trace:
    answer = (part1 if part == 1 else part2)(boss, hit_points=hit_points)
    ledger = Ledger("Outfits", "Outfit", "Outcome", "Gold")
    for gear in sorted(outfits(), key=lambda gear: gear.cost, reverse=part == 2):
        yours, theirs = blows(gear, boss, hit_points)
        won = yours <= theirs
        yield ledger.step(
            f"For {gear.cost} gold, with damage {gear.damage} and armor {gear.armor}, you need "
            f"{plural(yours, 'blow')} and the boss {theirs:,}: you {'win' if won else 'lose'}.",
            [gear.name, ("win", "good") if won else ("lose", "bad"), gear.cost],
            partial(_fight, gear, boss, hit_points),
        )
        if won == (part == 1):
            break
    wanted = "cheapest outfit that wins" if part == 1 else "dearest outfit that loses"
    yield ledger.end(f"The {wanted} costs {answer} gold: {gear.name}.", answer)


def _fight(gear: Gear, boss: Boss, hit_points: int) -> Panel:
    """A side's strength is the number of blows that it can still take."""
    yours, theirs = blows(gear, boss, hit_points)
    end = min(yours, theirs)
    lines = [
        Line([(0, 100), (end, 100 * (theirs - end + (yours <= theirs)) / theirs)], "blue", "you"),
        Line([(0, 100), (end, 100 * (yours - end) / yours)], "hot", "the boss"),
    ]
    return series("The fight", lines, axes=("round", "% of strength left"))
