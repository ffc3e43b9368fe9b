"""Many-Worlds Interpretation: a state is where the robots stand and which keys are held."""

from string import ascii_letters

from twostars.errors import InputError, NoAnswer
from twostars.lib.grids import Grid
from twostars.text import Text

from .routes import KEYS
from .search import shortest_tour


def parse(text: Text) -> Grid:
    """A map may already have the four entrances of part 2."""
    vault = text.grid("#.@" + ascii_letters)
    for key in KEYS:
        if vault.count(key) > 1:
            raise text.error(vault.point(vault.rfind(key)).y, f"Key “{key}” comes twice.")
    for y, row in enumerate(text.lines):
        if (row if y in (0, len(text) - 1) else row[0] + row[-1]).strip("#"):
            raise text.error(y, "Expected a wall all round the map. Was the paste cut off?")
    if (count := vault.count("@")) not in (1, 4):
        raise InputError(f"Expected one entrance “@”, or four, but found {count:,}.")
    return vault


def part1(vault: Grid) -> int:
    return fewest_steps(undivided(vault))


def part2(vault: Grid) -> int:
    return fewest_steps(divided(vault))


def fewest_steps(vault: Grid) -> int:
    steps, _ = shortest_tour(vault).stops[-1]
    return steps


def undivided(vault: Grid) -> Grid:
    if vault.count("@") > 1:
        raise NoAnswer("Part 1 needs one entrance, but this map has the four of part 2.")
    return vault


def divided(vault: Grid) -> Grid:
    if vault.count("@") > 1:
        return vault
    middle = vault.find("@")
    around = [middle + step for step in vault.eight]
    if any(vault[cell] != "." for cell in around):
        raise NoAnswer("The vault cannot be divided: the eight cells round “@” are not all open.")
    return vault.painted({"#": [middle, *around[::2]], "@": around[1::2]})
