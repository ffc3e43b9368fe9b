"""What every benchmark needs: inputs, a fresh visit, the browser's memory, and tables."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page

import twostars
from tools import driving, known
from tools.server import Server, serving
from twostars import catalog
from twostars.text.decoding import decode

READY = "body[data-python=ready]"
_SETTLE_MS = 1000  # about the time that a visitor takes to paste


class Case(NamedTuple):
    puzzle: str
    text: str
    answers: list[str]


def inputs(folder: Path | None, only: list[str] | None) -> list[Case]:
    """Every listed input of each puzzle, or else a generated one."""
    listed = known.real_inputs(folder) if folder else []
    cases = []
    for puzzle in twostars.puzzles():
        if only and not {puzzle.id, puzzle.id[:4]} & set(only):
            continue
        real = [entry for entry in listed if entry["puzzle"] == puzzle.id]
        for entry in real:
            text = decode(entry["input"]).lstrip("\ufeff").replace("\r\n", "\n")
            cases.append(Case(puzzle.id, text, [entry[f"part{part}"] for part in puzzle.parts]))
        if not real:
            text = twostars.generate(puzzle.id)
            answers = [twostars.solve(puzzle.id, part, text) for part in puzzle.parts]
            cases.append(Case(puzzle.id, text, answers))
    return cases


class Rig(NamedTuple):
    browser: Browser
    server: Server
    inputs: list[Case]
    each: bool  # list every puzzle, not only the slowest

    @property
    def cases(self) -> list[Case]:
        """The first input of each puzzle."""
        return [next(cases) for _, cases in groupby(self.inputs, lambda case: case.puzzle)]

    @contextmanager
    def tab(self) -> Iterator[Page]:
        """A tab with nothing cached or stored."""
        with self.browser.new_context(service_workers="block") as context:
            context.set_default_timeout(300_000)
            yield context.new_page()

    @contextmanager
    def visit(self) -> Iterator[Page]:
        """A first visit, once Python is ready."""
        with self.tab() as page:
            page.add_init_script(driving.OVERRIDES)
            page.goto(self.server.url)
            page.wait_for_selector(READY)
            page.wait_for_timeout(_SETTLE_MS)
            yield page

    @contextmanager
    def memory(self) -> Iterator["Gauge"]:
        """Watches the resident memory of the browser's page processes."""
        session = self.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        gauge = Gauge([psutil.Process(p["id"]) for p in processes if p["type"] == "renderer"])
        stop = Event()

        def sample() -> None:
            while not stop.wait(0.01):
                gauge.now()

        Thread(target=sample, daemon=True).start()
        try:
            yield gauge
        finally:
            stop.set()


class Gauge:
    """Megabytes above what the processes held at first."""

    def __init__(self, processes: list[psutil.Process]):
        self._idle = {process: process.memory_info().rss for process in processes}
        self.peak = 0.0

    def now(self) -> float:
        above = 0.0
        for process, idle in self._idle.items():
            with suppress(psutil.NoSuchProcess):
                above += (process.memory_info().rss - idle) / 1e6
        self.peak = max(self.peak, above)
        return above


def solve(page: Page, case: Case) -> float:
    """Seconds from the click on Solve until the page shows every answer, which is checked.

    The puzzle is not named, but for a look-alike, which a file's path decides.
    """
    family = catalog.meta(catalog.find(case.puzzle)).shape.family
    shown = page.evaluate(driving.SOLVE, [case.text, {"path": case.puzzle} if family else {}])
    if shown["alerts"] or not all(shown["answers"]) or shown["answers"] != case.answers:
        raise SystemExit(f"{case.puzzle}: expected {case.answers}, but the page shows {shown}")
    return float(shown["seconds"])


@contextmanager
def side_site(files: dict[str, Path | str]) -> Iterator[str]:
    """Serves copies of files, and texts, beside an empty page. Gives the page's URL."""
    with TemporaryDirectory() as folder:
        for name, content in {"index.html": "<!doctype html><title>-</title>", **files}.items():
            if isinstance(content, Path):
                shutil.copy(content, Path(folder, name))
            else:
                Path(folder, name).write_text(content, "utf-8")
        with serving(Path(folder)) as server:
            yield server.url


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|---{'|--:' * (len(columns) - 1)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.01 else 0}f}"
