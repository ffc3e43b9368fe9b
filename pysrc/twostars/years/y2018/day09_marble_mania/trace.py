"""The circle turn by turn, beside the scores. A long game then goes on in leaps."""

from collections.abc import Sequence
from heapq import nlargest

from twostars.frames import Frame, Item, Panel, Tone, Trace, ring, table
from twostars.kernel import I64, U8, Memory
from twostars.progress import report
from twostars.words import plural

from .blocks import first_block, passed, score, scorers
from .solution import Game

ONE_BY_ONE = 6 * 23  # turns
LEAPS = 60
SHOWN = 32  # marbles
LEADERS = 6


def trace(game: Game, part: int, *, factor: int = 1) -> Trace:
    players, last = game.players, game.last * factor
    count, blocks = scorers(players, last), last // 23
    circle, current, totals = [0], 0, [0] * min(count, ONE_BY_ONE // 23)

    def player(block: int) -> int:
        return (23 * block + 22) % players + 1

    def leaders(best: Tone = "plain") -> Panel:
        top = nlargest(LEADERS, range(len(totals)), key=totals.__getitem__)
        rows: list[list[Item]] = [
            [f"{player(scorer):,}", (f"{totals[scorer]:,}", best if rank == 0 else "plain")]
            for rank, scorer in enumerate(top)
            if totals[scorer]
        ]
        return table("Leaders", ["Player", "Score"], rows or [["Nobody yet", 0]])

    view = _circle(circle, current, {0: "gold"})
    yield Frame(f"Marble 0 starts a game for {plural(players, 'player')}.", [view, leaders()])
    for marble in range(1, min(last, ONE_BY_ONE) + 1):
        who = f"Player {(marble - 1) % players + 1}"
        if marble % 23:
            current = (current + 1) % len(circle) + 1
            circle.insert(current, marble)
            skipped = circle[current - 1]
            caption = f"{who} passes over marble {skipped} and places marble {marble}."
            tones: dict[int, Tone] = {skipped: "blue", marble: "gold"}
        else:
            removed = circle[(current - 7) % len(circle)]
            view = _circle(circle, current, {marble - 1: "gold", removed: "bad"})
            caption = (
                f"Marble {marble} scores, and is not placed. Seven places back lies {removed}."
            )
            yield Frame(caption, [view, leaders()])
            current = circle.index(removed)
            del circle[current]
            totals[(marble // 23 - 1) % count] += marble + removed
            caption = f"{who} keeps {marble} and takes {removed}, for {marble + removed} points."
            tones = {circle[current]: "gold"}
        view = _circle(circle, current, tones)
        yield Frame(caption, [view, leaders()])
    with Memory() as memory:
        scores = memory.array(I64, totals, count)
        opening, done = memory.array(U8, first_block()[1]), ONE_BY_ONE // 23
        while done < blocks:
            reached = min(blocks, done + max(1, blocks // (LEAPS if count < 10**5 else 3)))
            score(scores, opening, done, reached)
            totals, done = list(scores[:]), reached
            row = _row(opening, done - 1)
            view = _ring(row[-12:], {row[36]: "bad", row[-1]: "gold"}, 21 * done + 2)
            caption = (
                f"Turn {23 * done:,}: player {player(done - 1):,} takes marble {row[36]:,}. "
                "It was found from its place alone, with no circle kept."
            )
            yield Frame(caption, [view, leaders()])
            report(done, blocks)
        if last > ONE_BY_ONE:
            view = _at_the_end(opening, last)
    best = max(totals)
    winner = f"Player {player(totals.index(best)):,} wins, with {best:,} points"
    caption = f"{winner if best else 'Nobody has scored'} after {plural(last, 'turn')}."
    yield Frame(caption, [view, leaders("gold")], best)


def _circle(circle: list[int], current: int, tones: dict[int, Tone]) -> Panel:
    """A large circle is seen through a window, which moves on only now and then."""
    if len(circle) <= SHOWN:
        return _ring(circle, tones, len(circle))
    start = (current - 8) // 16 * 16
    return _ring([circle[(start + i) % len(circle)] for i in range(SHOWN)], tones, len(circle))


def _row(opening: U8, block: int) -> list[int]:
    """The 22 marbles that a block passes over, each followed by the one that it plays there."""
    pairs = ((passed(opening, block, turn), 23 * block + turn + 1) for turn in range(22))
    return [marble for pair in pairs for marble in pair]


def _at_the_end(opening: U8, last: int) -> Panel:
    """The marbles on both sides of the current one, after the last turn."""
    blocks, turns = divmod(last, 23)
    before, row = _row(opening, blocks - 1), _row(opening, blocks)
    behind = [*before[:36], before[37], *row[: 2 * turns]]
    ahead = row[2 * turns :: 2]
    return _ring(behind[-9:] + ahead[:3], {behind[-1]: "gold"}, 21 * blocks + turns + 1)


def _ring(marbles: Sequence[int], tones: dict[int, Tone], size: int) -> Panel:
    items: list[Item] = [(marble, tones.get(marble, "plain")) for marble in marbles]
    return ring(
        "The circle",
        items + ["…"] * (size > len(marbles)),
        centre=plural(size, "marble"),
        key={"gold": "current", "blue": "passed over", "bad": "taken"},
    )
