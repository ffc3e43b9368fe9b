from tests.support import Trial
from twostars.years.y2023.day10_pipe_maze.approaches import squeeze

ENDS = {"|": (1j, -1j), "-": (1, -1), "L": (-1j, 1), "J": (-1j, -1), "7": (1j, -1), "F": (1j, 1)}


def farthest(field):
    """Drop every pipe with a loose end, then spread from S through what is left."""
    tiles = {x + y * 1j: mark for y, row in enumerate(field.rows()) for x, mark in enumerate(row)}
    ends = ENDS | {"S": (1, -1, 1j, -1j), ".": ()}
    links = {at: {at + step for step in ends[mark]} for at, mark in tiles.items()}

    def joined(at):
        return {near for near in links[at] if at in links.get(near, ())}

    while loose := [at for at in links if len(joined(at)) < 2]:
        links = {at: near for at, near in links.items() if at not in loose}
    seen, steps = {at for at in links if tiles[at] == "S"}, 0
    while wave := {near for at in seen for near in joined(at)} - seen:
        seen, steps = seen | wave, steps + 1
    return steps


TRIAL = Trial(farthest, squeeze, sizes=(5, 7, 10, 16))
