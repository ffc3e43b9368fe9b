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
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any

from . import aocd, crashes, desktop, loading
from .capture import Capture, Keep
from .clock import Clock
from .protocol import Job, Run, Script
from .serving import Patch, Server

_LONG = 0.3  # seconds
_STANDARD = os.path.dirname(os.__file__)


def run(job: Job, scratch: str, keep: Keep) -> Run:
    """`keep` hears of printed lines on the way, in case the process has to be killed."""
    folder = job["script"].get("folder") or _written_out(job["script"], scratch)
    path = os.path.join(folder, job["script"]["name"])
    server = Server(job["input"], _subfolder(scratch, "files"), folder)
    cues = [(re.compile(pattern), seconds) for pattern, seconds in job["cues"]]
    result: Run = {"ending": "finished", "output": [], "seconds": 0, "read": False}

    def notice(line: str) -> float | None:
        graces = [seconds for cue, seconds in cues if cue.search(line)]
        if not graces or not server.read:
            return None
        clock.cut_within(min(graces))
        return min(graces)

    def excuse() -> bool:
        if "excused" not in result:
            stack = [frame for frame in traceback.extract_stack() if frame.filename == path]
            result["excused"] = crashes.described(AssertionError(), path, stack)
        return True

    out, err = Capture(notice, keep), Capture(lambda line: None, lambda line, grace: None)
    threads = set(threading.enumerate())
    failure: BaseException | None = None
    with _restored() as patch:
        _stage(job, path, patch)
        for name, capture in (("stdout", out), ("stderr", err)):
            patch(sys, name, capture.stream())
            patch(sys, f"__{name}__", getattr(sys, name))
        server.install(patch)
        sys.modules.update(aocd.modules(server.text))
        clock = Clock(job["seconds"], path)
        out.frozen = lambda: clock.stopped
        try:
            try:
                clock.running = True
                _execute(job["script"], path, excuse, threads)
            finally:
                clock.running = False
        except BaseException as error:
            failure = error
        result["seconds"] = clock.seconds()
        with suppress(Exception):
            sys.stdout.flush()
        server.stdin.close()
    result["output"], result["read"] = out.lines(), server.read
    result["spoiled"] = bool(set(threading.enumerate()) - threads)
    if clock.samples:
        result["busiest"] = clock.samples.most_common(1)[0][0]
    if clock.stopped:
        result["ending"] = clock.stopped
    elif failure and not _is_exit(failure, result["output"]):
        result["ending"] = crashes.ending(failure)
        result["crash"] = crashes.described(failure, path)
        result["spoiled"] |= isinstance(failure, MemoryError)
    elif not result["output"]:  # the answer may have gone to a logger, or to exit(answer)
        code = getattr(failure, "code", None)
        result["output"] = err.lines() + [str(code)] * (code not in (None, 0))
    if result["seconds"] > _LONG:
        del failure
        gc.collect()  # or the next run would pay for this one's garbage
    return result


def _is_exit(failure: BaseException, output: list[str]) -> bool:
    """exit() ends a script well, unless it reports failure with nothing printed."""
    return isinstance(failure, SystemExit) and (bool(output) or failure.code not in (1, 2, -1))


def _execute(
    script: Script, path: str, excuse: Callable[[], bool], threads: set[threading.Thread]
) -> None:
    program = loading.compiled(script["source"], path)
    helpers = {helper["name"].removesuffix(".py") for helper in script["helpers"]}
    sys.modules.update(loading.packages(program, os.path.dirname(path), helpers))
    sys.modules["__main__"] = module = loading.main_module(program, path)
    setattr(module, loading.EXCUSE, excuse)
    raised: list[Any] = []
    threading.excepthook = lambda failed: raised.append(failed.exc_value)
    exec(program.code, vars(module))
    for thread in set(threading.enumerate()) - threads:
        if not thread.daemon:
            thread.join()
    if raised:
        raise raised[0]


def _stage(job: Job, path: str, patch: Patch) -> None:
    """Make things look as they do to `python script.py`, run in the script's folder."""
    folder = os.path.dirname(path)
    patch(sys, "path", [folder, *sys.path, os.getcwd(), os.path.dirname(folder)])
    patch(sys, "argv", [path, *job["arguments"]])
    patch(sys, "dont_write_bytecode", True)
    patch(threading, "excepthook", threading.excepthook)
    patch(os, "_exit", _exit)
    vars(builtins).update(exit=sys.exit, quit=sys.exit, breakpoint=lambda *a, **k: None)
    os.chdir(folder)
    desktop.install(patch)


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
    libraries = {"twostars"}
    for name, module in list(sys.modules.items()):
        if name in names or "." not in name:
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ".py"
            if not origin.endswith(".py") or origin.startswith(_STANDARD) or "-packages" in origin:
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
