"""The nearest particles changing places as time goes on; then the swarm thinning as it collides."""

from heapq import nsmallest

from twostars.frames import Dots, Frame, Item, Panel, Trace, path, table
from twostars.words import brief, plural

from .solution import Particle, collisions, long_run, part1

DRAWN, FARTHEST, RANKED, FRAMES = 1_000, 10**15, 8, 120


def trace(swarm: list[Particle], part: int) -> Trace:
    return _ranking(swarm) if part == 1 else _thinning(swarm)


def _spots(swarm: list[Particle], numbers: list[int], tick: int) -> list[tuple[int, int]]:
    places = ((swarm[n][0].at(tick), swarm[n][1].at(tick)) for n in numbers[:DRAWN])
    return [(x, y) for x, y in places if abs(x) + abs(y) < FARTHEST]


def _ranking(swarm: list[Particle]) -> Trace:
    answer, everyone = part1(swarm), list(range(len(swarm)))
    tick = 0
    for _ in range(FRAMES):
        distances = [sum(abs(axis.at(tick)) for axis in particle) for particle in swarm]
        ranked = nsmallest(RANKED, everyone, key=distances.__getitem__)
        rows: list[list[Item]] = [
            [
                (n, "gold" if n == answer else "plain"),
                brief(distances[n]),
                brief(long_run(swarm[n]).a),
            ]
            for n in ranked
        ]
        dots = [
            Dots(_spots(swarm, everyone, tick), "dim", "particle"),
            Dots(_spots(swarm, [answer], tick), "gold", "nearest in the end"),
        ]
        panels = [
            path("The swarm, from above", dots=dots),
            table("Nearest to the origin", ["Particle", "Distance", "Acceleration"], rows),
        ]
        yield Frame(f"At tick {tick:,}, particle {ranked[0]} is nearest.", panels)
        if tick >= 1_000 and ranked[0] == answer:
            break
        tick += 1 + tick // 4
    yield Frame(f"In the long run, particle {answer} stays nearest.", panels, answer)


def _thinning(swarm: list[Particle]) -> Trace:
    events, alive = dict(collisions(swarm)), list(range(len(swarm)))
    reach = max((max(map(abs, spot)) for spot in _spots(swarm, alive, 0)), default=0) + 1

    def picture(tick: int, hit: set[int]) -> list[Panel]:
        sites = _spots(swarm, sorted(hit), tick)
        dots = [
            Dots(_spots(swarm, alive, tick), "blue", "particle"),
            Dots(sites, "bad", "collision"),
        ]
        return [path("The swarm, from above", dots=dots, bounds=(-reach, -reach, reach, reach))]

    for tick in sorted({*range(min(10, max(events, default=0)) + 1), *events}):
        hit = events.get(tick, set())
        alive = [number for number in alive if number not in hit]
        news = f"{len(hit):,} particles collide" if hit else "no collision"
        caption = f"Tick {tick:,}: {news}, which leaves {len(alive):,}."
        yield lambda: Frame(caption, picture(tick, hit))  # noqa: B023 (it is called at once)
    caption = f"No others will ever meet, so that leaves {plural(len(alive), 'particle')}."
    yield Frame(caption, picture(tick, set()), len(alive))
