"""One run of a script, after which the interpreter is put back as it was."""

import builtins
import gc
import importlib
import linecache
import os
import re
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from . import aocd, crashes, desktop, loading, roles, workers
from .assertions import Excuses
from .capture import Capture, Keep
from .clock import Allow, Clock
from .protocol import Job, Run, Script
from .serving import Patch, Server

_LONG, _TIDYING = 0.3, 60  # seconds


def run(job: Job, scratch: str, keep: Keep, allow: Allow) -> Run:
    """In case the host has to be ended, `keep` hears of lines, and `allow` of the time left."""
    folder = job["script"].get("folder") or _written_out(job["script"], scratch)
    path = os.path.join(folder, job["script"]["name"])
    files, home = _subfolder(scratch, "files"), os.getcwd()
    server = Server(job, files, path, home)
    server.lay_out()
    crew = workers.Crew(files, job["seconds"])
    excuses = Excuses(server, job.get("pinned", []))
    cues = [(re.compile(pattern), seconds) for pattern, seconds in job["cues"]]

    def is_cue(line: str) -> bool:
        graces = [seconds for cue, seconds in cues if server.read and cue.search(line)]
        if graces:
            clock.cut_within(min(graces))
        return bool(graces)

    out = Capture(path, is_cue, keep)
    err = Capture(path, lambda line: False, lambda line, site: None)
    threads = set(threading.enumerate())
    failure: BaseException | None = None
    with _restored() as patch:
        _stage(job, path, server, patch)
        for name, capture in (("stdout", out), ("stderr", err)):
            patch(sys, name, capture.stream())
            patch(sys, f"__{name}__", getattr(sys, name))
        crew.install(patch, server, (__name__, job, files, path, home))
        overflows = desktop.overflows(patch)
        clock = Clock(job, path, allow, crew.is_spent)
        patch(time, "sleep", clock.sleep)
        out.frozen, out.from_workers = lambda: clock.stopped, crew.output
        try:
            try:
                clock.start()
                _execute(job["script"], path, excuses, threads)
            finally:
                clock.running = False
                clock.end()
        except BaseException as error:
            clock.running, failure = False, error
        seconds = clock.seconds()
        allow(_TIDYING, clock.stopped or "timeout")
        with suppress(Exception):
            sys.stdout.flush()
        server.stdin.close()
    printed = out.lines()
    result: Run = {"ending": "finished", "output": [], "seconds": seconds, "read": False}
    result["read"], result["opened"] = server.read or crew.has_read(), server.opened
    result["spoiled"] = bool(set(threading.enumerate()) - threads) or crew.is_at_work()
    result["excused"] = sorted(excuses.passed)
    if desktop.IN_BROWSER and "numpy" in sys.modules:
        result["narrow"] = "overflowed" if overflows else "used"
    if clock.samples:
        result["busiest"] = clock.samples.most_common(1)[0][0]
    if clock.stopped:
        result["ending"], result["endless"] = clock.stopped, clock.endless
    elif failure and not _is_exit(failure, bool(printed)):
        result["ending"] = crashes.ending(failure)
        result["crash"] = crashes.described(failure, path)
        if isinstance(failure, AssertionError) and excuses.compared is not None:
            result["crash"]["compared"] = excuses.compared
        result["spoiled"] |= isinstance(failure, MemoryError)
    elif not printed:  # the answer may have gone to a logger, or to exit(answer)
        code = getattr(failure, "code", None)
        printed = err.lines() + [(str(code), "")] * (code not in (None, 0))
    result["output"] = [line for line, _ in printed]
    result["sites"] = [site for _, site in printed]
    if seconds > _LONG:
        del failure
        gc.collect()  # or the next run would pay for this one's garbage
    return result


def begin_worker(job: Job, files: str, path: str, home: str) -> Callable[[], None]:
    """Stage a worker that was spawned as its parent is staged. Returns what loads the script."""
    server = Server(job, files, path, home)
    _stage(job, path, server, setattr)
    workers.Crew(files, job["seconds"]).join(server)
    excuses = Excuses(server, job.get("pinned", []))
    return lambda: _load(job["script"], path, excuses, "__mp_main__")


def _is_exit(failure: BaseException, printed: bool) -> bool:
    """exit() ends a script well, unless it reports failure with nothing printed."""
    return isinstance(failure, SystemExit) and (printed or failure.code not in (1, 2, -1))


def _load(script: Script, path: str, excuses: Excuses, name: str) -> None:
    program = loading.compiled(script["source"], path)
    helpers = {helper["name"].removesuffix(".py") for helper in script["helpers"]}
    sys.modules.update(loading.packages(program, os.path.dirname(path), helpers))
    sys.modules["__main__"] = sys.modules[name] = module = loading.main_module(program, path, name)
    excuses.install(program.assertions)
    exec(program.code, vars(module))


def _execute(script: Script, path: str, excuses: Excuses, threads: set[threading.Thread]) -> None:
    raised: list[Any] = []
    threading.excepthook = lambda failed: raised.append(failed.exc_value)
    _load(script, path, excuses, "__main__")
    for thread in set(threading.enumerate()) - threads:
        while thread.is_alive() and not thread.daemon:
            thread.join(0.05)  # on Windows, nothing interrupts a longer wait
    if raised:
        raise raised[0]


def _stage(job: Job, path: str, server: Server, patch: Patch) -> None:
    """Make things look as they do to `python script.py`, run in the script's folder."""
    folder = os.path.dirname(path)
    patch(sys, "path", [folder, *sys.path, os.getcwd(), *map(str, Path(folder).parents[:3])])
    patch(sys, "argv", [path, *job["arguments"]])
    patch(sys, "dont_write_bytecode", True)
    patch(threading, "excepthook", threading.excepthook)
    patch(os, "_exit", _exit)
    vars(builtins).update(exit=sys.exit, quit=sys.exit, breakpoint=lambda *a, **k: None)
    os.chdir(folder)
    desktop.install(patch)
    server.install(patch)
    sys.modules.update(aocd.modules(server.text))


def _exit(status: int, real: Callable[[int], object] = os._exit, host: int = os.getpid()) -> None:
    """os._exit ends the script, not its host; but a process that the script forked must end."""
    (sys.exit if os.getpid() == host else real)(status)


@contextmanager
def _restored() -> Iterator[Patch]:
    """Gives a way to set attributes for one run. Libraries stay imported; the user's own do not."""
    modules, names, environment = dict(sys.modules), dict(vars(builtins)), dict(os.environ)
    with ExitStack() as stack:

        def patch(owner: object, name: str, value: object) -> None:
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        stack.callback(os.chdir, os.getcwd())
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        try:
            yield patch
        finally:
            Server.current = None
            vars(builtins).update(names)
            for name in vars(builtins).keys() - names.keys():
                delattr(builtins, name)
            _forget(sys.modules.keys() - modules.keys())
            sys.modules["__main__"] = modules["__main__"]
            if dict(os.environ) != environment:
                os.environ.clear()
                os.environ.update(environment)
            _reset_libraries()


def _forget(names: set[str]) -> None:
    """Unload the user's own modules. A package with compiled code cannot be loaded twice."""
    libraries = {"twostars", "__mp_main__"}
    for name, module in list(sys.modules.items()):
        if name in names or "." not in name:
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ".py"
            if not origin.endswith(".py") or roles.is_library(origin):
                libraries.add(name.partition(".")[0])
    for name in names:
        if name.partition(".")[0] not in libraries:
            del sys.modules[name]


def _reset_libraries() -> None:
    """Forget what the standard library holds on to of a run's streams and files."""
    linecache.clearcache()
    gc.enable()
    if fileinput := sys.modules.get("fileinput"):
        fileinput.close()
    if logging := sys.modules.get("logging"):
        for logger in (logging.root, *logging.root.manager.loggerDict.values()):
            getattr(logger, "handlers", []).clear()


def _written_out(script: Script, scratch: str) -> str:
    files = (script, *script["helpers"])
    return _folder_of(tuple((file["name"], file["source"]) for file in files), scratch)


@cache
def _folder_of(files: tuple[tuple[str, str], ...], scratch: str) -> str:
    folder = os.path.join(tempfile.mkdtemp(dir=scratch), "puzzles", "today")
    os.makedirs(folder)
    for name, source in reversed(files):
        with open(os.path.join(folder, os.path.basename(name)), "wb") as file:
            file.write(source.encode(errors="replace"))
    with open(os.path.join(folder, "input.txt"), "wb"):
        pass  # for scripts that list their folder to find it
    importlib.invalidate_caches()
    return folder


def _subfolder(parent: str, name: str) -> str:
    os.makedirs(path := os.path.join(parent, name), exist_ok=True)
    return path
