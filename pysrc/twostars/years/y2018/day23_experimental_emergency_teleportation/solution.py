"""Experimental Emergency Teleportation: search regions of space, the most promising first."""

from twostars.errors import NoAnswer
from twostars.lib.idioms import last
from twostars.progress import tracked
from twostars.text import Text

from .meta import BOTS
from .searching import search
from .swarm import Bot


def parse(text: Text) -> list[Bot]:
    BOTS.check(len(text))
    number = r" ?([-+]?\d+) ?"
    pattern = rf"pos ?= ?<{number},{number},{number}>,? ?r ?= ?(\d+)"
    return text.integer_records(pattern, "a nanobot such as “pos=<7,-2,5>, r=9”")


def part1(bots: list[Bot]) -> int:
    greatest = max(bot[3] for bot in bots)
    counts = set()
    for x, y, z, _ in tracked({bot for bot in bots if bot[3] == greatest}):
        counts.add(sum(abs(x - u) + abs(y - v) + abs(z - w) <= greatest for u, v, w, _ in bots))
        if len(counts) > 1:
            raise NoAnswer("Several nanobots have the largest radius, and their counts differ.")
    return counts.pop()


def part2(bots: list[Bot]) -> int:
    return last(search(bots)).distance
