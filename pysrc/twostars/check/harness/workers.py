"""The processes that a script starts with `multiprocessing`, and what they tell the run.

They tell it by files: what they print, that they read the input, and that their time is up.
"""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import process_time, sleep
from typing import Any

from .desktop import IN_BROWSER
from .serving import Patch, Server

# What a spawned worker runs before anything else.
_BEGIN = """
import importlib, multiprocessing.spawn as spawn, sys
sys.path.append(root)
load = importlib.import_module(module).begin_worker(*arguments)
spawn._fixup_main_from_path = lambda path: load()
"""
_open = open


class Crew:
    current: "tuple[Crew, Server] | None" = None

    def __init__(self, folder: str, seconds: float):
        self._folder, self._seconds = folder, seconds
        self._started = False
        self._heard = 0  # bytes of their output

    def install(self, patch: Patch, server: Server, beginning: tuple[Any, ...]) -> None:
        """`beginning` is the name of the module with `begin_worker`, and its arguments."""
        if IN_BROWSER:
            return
        from multiprocessing import context, spawn

        prepare = spawn.get_preparation_data

        def prepared(name: str) -> dict[str, Any]:
            self._start()
            return prepare(name) | {"begin": _Beginning(beginning)}

        patch(Crew, "current", (self, server))
        patch(spawn, "get_preparation_data", prepared)
        patch(context._default_context, "_actual_context", None)  # set_start_method works once
        if sys.platform != "win32":
            context._default_context.set_forkserver_preload([])  # it would outlive the input

    def join(self, server: Server) -> None:
        """In a worker: report from now on."""
        sys.stdout = _open(self._path("output"), "a", 1, "utf-8", newline="\n")
        server.on_read = lambda: self._mark("read")
        threading.Thread(target=self._watch, daemon=True).start()

    def output(self) -> bytes:
        """What they have printed since the last call."""
        if not self._started:
            return b""
        with _open(self._path("output"), "rb") as file:
            file.seek(self._heard)
            printed = file.read()
        self._heard += len(printed)
        return printed

    def has_read(self) -> bool:
        return self._is_marked("read")

    def is_spent(self) -> bool:
        return self._is_marked("spent")

    def is_at_work(self) -> bool:
        library = sys.modules.get("multiprocessing")
        return bool(self._started and library and library.active_children())

    def _start(self) -> None:
        if not self._started:
            for name in ("read", "spent"):
                with suppress(FileNotFoundError):
                    os.remove(self._path(name))
            self._mark("output")
            self._started = True

    def _watch(self) -> None:
        while process_time() < self._seconds:
            sleep(0.05)
        self._mark("spent")

    def _mark(self, name: str) -> None:
        _open(self._path(name), "wb").close()

    def _is_marked(self, name: str) -> bool:
        return self._started and os.access(self._path(name), os.F_OK)

    def _path(self, name: str) -> str:
        return os.path.join(self._folder, f"workers-{name}")


class _Beginning:
    """Stages a worker, by being unpickled there."""

    def __init__(self, beginning: tuple[Any, ...]):
        module, *arguments = beginning
        root = os.path.abspath(os.path.join(__file__, *[os.pardir] * (module.count(".") + 1)))
        self._names = {"root": root, "module": module, "arguments": arguments}

    def __reduce__(self) -> tuple[Callable[..., None], tuple[Any, ...]]:
        return exec, (_BEGIN, self._names)


def _before_fork() -> None:
    if Crew.current:
        Crew.current[0]._start()


def _after_fork() -> None:
    if Crew.current:
        crew, server = Crew.current
        crew.join(server)


if sys.platform != "win32" and not IN_BROWSER:
    os.register_at_fork(before=_before_fork, after_in_child=_after_fork)
