"""The boosts that fail, then the deciding battle round by round."""

from functools import partial

from twostars.frames import Dots, Frame, Item, Key, Line, Panel, Tone, Trace, series, table
from twostars.progress import listening, report
from twostars.words import plural

from . import solution
from .armies import ARMIES, IMMUNE, INFECTION, Group, strengths
from .fighting import Outcome, outcome
from .meta import ROUNDS
from .rules import Round, rounds

BOOSTS_SHOWN = 40
_TONES: tuple[Tone, Tone] = ("blue", "violet")
_CEILING = 2**53  # of a chart


def trace(groups: list[Group], part: int, *, boost: int = 0) -> Trace:
    with listening(None):
        if len({group.initiative for group in groups}) < len(groups):  # refuse a tie that matters
            _ = solution.part1(groups, boost=boost) if part == 1 else solution.part2(groups)
        end = outcome(groups, boost, False) if part == 1 else solution.first_win(groups)
    answer = solution.winners(end)
    if part == 2:
        yield from _boosting(groups, end.boost)
    fought = Round([group.units for group in groups], {})
    history = [strengths(groups, fought.units)]
    boosted = f", with a boost of {end.boost:,}" if end.boost else ""
    yield Frame(f"The armies line up{boosted}.", _picture(groups, fought, history))
    for fought in rounds(groups, end.boost):
        history.append(strengths(groups, fought.units))
        if len(history) > ROUNDS.most:
            raise ROUNDS.error()
        yield partial(_round, groups, fought, history)
        report(sum(history[0]) - sum(history[-1]), sum(history[0]) - answer)
    winner = ARMIES[IMMUNE if end.immune else INFECTION]
    caption = (
        f"After {plural(len(history) - 1, 'round')}, {winner} wins with {plural(answer, 'unit')}."
    )
    yield Frame(caption, _picture(groups, fought, history), answer)


def _boosting(groups: list[Group], least: int) -> Trace:
    """The last boosts before the winning one are all shown, and earlier ones are sampled."""
    half = BOOSTS_SHOWN // 2
    boosts = {*range(0, least, 1 + least // half), *range(max(0, least - half), least + 1)}
    ends: list[Outcome] = []
    for boost in sorted(boosts):
        with listening(None):
            ends.append(end := outcome(groups, boost, rising=False))
        if not end.immune:
            how = f"the infection wins, with {plural(end.infection, 'unit')}"
        else:
            how = "there is a stalemate" if end.infection else "the immune system wins at last"
        yield Frame(f"With a boost of {boost:,}, {how}.", [_by_boost(ends, least)])


def _by_boost(ends: list[Outcome], least: int) -> Panel:
    def points(immune: bool, infection: bool) -> list[tuple[int, int]]:
        chosen = (e for e in ends if (e.immune > 0, e.infection > 0) == (immune, infection))
        return [(min(e.boost, _CEILING), min(e.infection or e.immune, _CEILING)) for e in chosen]

    dots = [
        Dots(points(False, True), _TONES[INFECTION], "the infection wins"),
        Dots(points(True, True), "bad", "stalemate: the infection's units"),
        Dots(points(True, False), "gold", "the immune system wins"),
    ]
    highest = max(y for group in dots for _, y in group.points)
    bounds = (0, 0, min(least + 1, _CEILING), highest + 1)
    return series("How each boost ends", dots=dots, axes=("Boost", "Units left"), bounds=bounds)


def _round(groups: list[Group], fought: Round, history: list[tuple[int, int]]) -> Frame:
    immune, infection = (before - after for before, after in zip(*history[-2:]))
    caption = (
        f"Round {len(history) - 1:,}: the immune system lost {plural(immune, 'unit')}, "
        f"and the infection {infection:,}."
    )
    return Frame(caption, _picture(groups, fought, history))


def _picture(groups: list[Group], fought: Round, history: list[tuple[int, int]]) -> list[Panel]:
    members = [[i for i, group in enumerate(groups) if group.army == army] for army in (0, 1)]
    names = {
        i: f"{title} {number}"
        for title, army in zip(("Immune", "Infection"), members)
        for number, i in enumerate(army, 1)
    }
    rows: list[list[Item]] = []
    for i in members[IMMUNE][:15] + members[INFECTION][:15]:
        tone = _TONES[groups[i].army] if fought.units[i] else "dim"
        target, killed = fought.kills.get(i, (-1, 0))
        kills: Item = (f"{killed:,}", "hot") if killed else ""
        rows.append([(names[i], tone), f"{fought.units[i]:,}", names.get(target, ""), kills])
    key: Key = {"dim": "wiped out", "hot": "killed in this round"}
    shown = sorted({*range(0, len(history), 1 + len(history) // 100), len(history) - 1})
    lines = [
        Line([(turn, min(history[turn][army], _CEILING)) for turn in shown], _TONES[army], name)
        for army, name in enumerate(ARMIES)
    ]
    bounds = (0, 0, max(10, len(history) - 1), min(max(history[0]), _CEILING))
    return [
        series("The armies' strength", lines, axes=("Round", "Units"), bounds=bounds),
        table("The groups", ["Group", "Units", "Attacked", "Kills"], rows, key=key),
    ]
