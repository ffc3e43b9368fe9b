"""The steps as a graph; for part 2, also who works on what, and when."""

from twostars.frames import Edge, Frame, Node, Panel, Tone, Trace, cells, graph, grid
from twostars.words import listed, plural

from .solution import Needs, Rule, Schedule, needs, schedule

COLUMNS = 44  # of the timetable
KEY: dict[Tone, str] = {"good": "done", "hot": "in hand", "blue": "ready", "plain": "waiting"}


def trace(rules: list[Rule], part: int, *, workers: int = 1, base_seconds: int = 0) -> Trace:
    times, direct = schedule(rules, workers, base_seconds), _direct(rules)
    total = max(end for _, end in times.values())
    for now in sorted({moment for span in times.values() for moment in span}):
        begun = [step for step, (begin, _) in times.items() if begin == now]
        ended = [step for step, (_, end) in times.items() if end == now]
        tones = _tones(direct, times, now)
        if part == 1:
            ready = [step for step, tone in tones.items() if tone in ("hot", "blue")]
            so_far = [(step, tones[step]) for step in times if times[step][0] <= now]
            side = cells("The order", so_far)
            caption = (
                f"Of the ready steps {listed(ready)}, {ready[0]} comes first in the alphabet."
                if len(ready) > 1
                else f"Only {''.join(ready)} is ready."
            )
        else:
            side = _timetable(times, now, total)
            news = [f"{listed(ended)} ended"] if ended else []
            news.append(f"{listed(begun)} began" if begun else "nothing could begin")
            caption = f"Second {now:,}: {'; '.join(news)}."
        nodes = [Node(step, tone) for step, tone in tones.items()]
        edges = [
            Edge(before, step, "dim" if tones[before] == "good" else "plain")
            for step in direct
            for before in sorted(direct[step])
        ]
        panels = [graph("The steps, without implied rules", nodes, edges, key=KEY), side]
        if now < total:
            yield Frame(caption, panels)
        elif part == 1:
            yield Frame(f"All is done, in the order {''.join(times)}.", panels, "".join(times))
        else:
            yield Frame(f"The last step ended after {plural(total, 'second')}.", panels, total)


def _direct(rules: list[Rule]) -> Needs:
    """What each step waits for, less what it waits for through another step."""
    direct = needs(rules)
    earlier: Needs = {}
    for step in schedule(rules, 1, 0):
        implied = {far for before in direct[step] for far in earlier[before]}
        earlier[step] = direct[step] | implied
        direct[step] -= implied
    return direct


def _tones(direct: Needs, times: Schedule, now: int) -> dict[str, Tone]:
    def tone(step: str) -> Tone:
        begin, end = times[step]
        if begin <= now:
            return "good" if end <= now else "hot"
        return "blue" if all(times[before][1] <= now for before in direct[step]) else "plain"

    return {step: tone(step) for step in direct}


def _timetable(times: Schedule, now: int, total: int) -> Panel:
    """A row for each worker who is ever needed, with a run of letters for each step."""
    scale = -(-total // COLUMNS)
    free: list[int] = []
    rows: list[str] = []
    legend: dict[str, tuple[str, Tone]] = {".": ("idle", "empty")}
    for step, (begin, end) in times.items():
        worker = next((w for w, since in enumerate(free) if since <= begin), len(free))
        if worker == len(free):
            rows.append("")
        free[worker : worker + 1] = [end]
        if begin <= now:
            rows[worker] = (rows[worker].ljust(begin // scale, ".") + step).ljust(
                end // scale, step
            )
            legend[step] = ("in hand", "hot") if end > now else ("done", "good")
    width = max(total // scale, *map(len, rows))
    title = f"A row for each worker, {plural(scale, 'second')} to a cell"
    return grid(title, [row.ljust(width, ".") for row in rows], legend, letters=True)
