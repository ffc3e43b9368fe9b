"""Writes to the terminal. Users' text goes through `inert`, so that it stays text."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import NoReturn

from twostars.progress import Progress

AddParser = Callable[..., argparse.ArgumentParser]
_QUIET_SECONDS = 0.2  # a run shorter than this gets no progress bar


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(inert(message))


def inert(text: str, keep: str = "") -> str:
    """The text with escape codes and other control characters spelled out, but for `keep`."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def say(text: str = "") -> None:
    print(inert(text, keep="\n"), flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(text: str) -> None:
    print(inert(text, keep="\n"), file=sys.stderr, flush=True)


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds:.2f} s"


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error, if that is a terminal, once a run has lasted a moment."""
    if not sys.stderr.isatty():
        yield None
        return
    began = perf_counter()
    update: Progress | None = None
    with ExitStack() as stack:

        def progress(done: int, total: int) -> None:
            nonlocal update
            if not update and perf_counter() - began > _QUIET_SECONDS:
                update = stack.enter_context(_rich_bar(label))
            if update:
                update(done, total)

        yield progress


@contextmanager
def _rich_bar(label: str) -> Iterator[Progress]:
    from rich import progress  # slow to import, and short runs never need it
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task(inert(label))
        yield lambda done, total: bar.update(task, completed=done, total=total)
