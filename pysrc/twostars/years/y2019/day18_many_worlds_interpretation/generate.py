"""Four mazes without loops that meet in the middle. No door stands in the way of its own key."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from twostars.errors import TooLarge
from twostars.lib.grids import Cell, Grid
from twostars.lib.search import breadth_first, costs
from twostars.making import lines, maze, retry
from twostars.progress import share

from .meta import STATES
from .routes import DOORS, KEYS
from .search import shortest_tour
from .solution import divided, fewest_steps

LIKE_REAL = STATES._replace(most=30_000)


def generate(rng: Random, size: int, rare: bool) -> str:
    def fit(vault: Grid) -> bool:
        try:
            with share(0, 0):
                shortest_tour(vault, LIKE_REAL)
                shortest_tour(divided(vault), LIKE_REAL)
        except TooLarge:
            return False
        return rare or not rarity(vault)

    return lines(retry(lambda: _furnished(rng, _empty(rng, size // 4, rare), rare), fit).rows())


def rarity(vault: Grid) -> str | None:
    middle = vault.cell((vault.width // 2, vault.height // 2))
    if vault.count("@") > 1 or vault[middle] != "@" or vault.width != vault.height:
        return "no single entrance in the middle of a square"
    if any(vault[middle + step] != "." for step in vault.eight):
        return "no open space round the entrance"
    letters = {*vault} & {*KEYS}
    if letters != {*ascii_lowercase[: len(letters)]} or {*vault.lower()} & {*KEYS} != letters:
        return "a key that is missing"
    four = divided(vault)
    quarters = [_reach(four, entrance) for entrance in four.cells("@")]
    links = sum(len(four.around(at, "#")) for quarter in quarters for at in quarter) // 2
    if links != len({at for quarter in quarters for at in quarter}) - 4:
        return "a loop in the maze"
    with share(0, 0):
        if sum(fewest_steps(_alone(four, quarter)) for quarter in quarters) < fewest_steps(four):
            return "a robot that must go out of its way for another's door"
    return None


def shrinks(text: str) -> Iterator[str]:
    """Without the last key, or without one door."""
    for key in sorted({*text} & {*KEYS})[-1:]:
        yield text.replace(key, ".").replace(key.upper(), ".")
    yield from (text.replace(door, ".") for door in DOORS if door in text)


def _reach(vault: Grid, start: Cell) -> dict[Cell, int]:
    return costs(breadth_first([start], lambda at: vault.around(at, "#")))


def _alone(four: Grid, quarter: dict[Cell, int]) -> Grid:
    """One vault, in which the doors of the others' keys stand open."""
    marks = {four[at] for at in quarter}
    foreign = [at for at in quarter if four[at] in DOORS and four[at].lower() not in marks]
    return four.painted({"#": {*four.cells()} - {*quarter}, ".": foreign})


def _empty(rng: Random, rooms: int, rare: bool) -> Grid:
    a, b, c, d = (maze(rng, rooms, rooms, min(0.3, 4 / rooms**2) * rare).rows() for _ in range(4))
    vault = Grid(left + right[1:] for left, right in zip(a + c[1:], b + d[1:]))
    middle = vault.cell((2 * rooms, 2 * rooms))
    return vault.painted({".": [middle + step for step in vault.sides], "@": [middle]})


def _furnished(rng: Random, vault: Grid, rare: bool) -> Grid:
    """Doors within a vault come first. The others are put where they cost no robot a step."""
    four = divided(vault)
    count = min(26, 4 + (vault.width - 9) // 3 + rng.randrange(3))
    letters = rng.sample(ascii_lowercase[:count], count)
    shares = [0, 1, 2, 3, *rng.choices(range(4), k=count - 4)]
    ways: dict[Cell, list[Cell]] = {}
    tours, floor = [], []
    for number, entrance in enumerate(four.cells("@")):
        steps = list(breadth_first([entrance], lambda at: four.around(at, "#")))
        own = {step.state: step.route() for step in rng.sample(steps[2:], shares.count(number))}
        tour = list(dict.fromkeys(at for way in own.values() for at in way if at in own))
        vault = vault.painted({letters.pop(): [key] for key in tour})
        room = [step.state for step in steps[2:] if step.state not in own]
        vault = _locked(rng, vault, tour, own, room, chance=0.3)
        if not rare:
            best = shortest_tour(_alone(divided(vault), costs(steps)))
            tour = [robots[0] for _, robots in best.stops[1:]]
        tours.append(tour)
        ways |= own
        floor += room
    merged = [tours[number].pop(0) for number in rng.sample(shares, count)]
    return _locked(rng, vault, merged, ways, floor, chance=1)


def _locked(
    rng: Random,
    vault: Grid,
    tour: list[Cell],
    ways: dict[Cell, list[Cell]],
    floor: list[Cell],
    chance: float,
) -> Grid:
    """With doors that the tour meets only after their keys, if at all."""
    free = {at for at in floor if vault[at] == "."}
    for index, key in enumerate(tour):
        free -= set(ways[key])
        door, later = vault[key].upper(), tour[index + 1 :]
        if free and door not in vault and rng.random() < chance:
            ahead = ways[rng.choice(later[:8])] if later and rng.random() < 0.8 else []
            place = rng.choice(sorted(free.intersection(ahead) or free))
            vault = vault.painted({door: [place]})
            free.remove(place)
    return vault
