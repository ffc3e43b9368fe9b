"""Describes an exception by the user's own lines, without the harness's."""

import os
import sys
import traceback
from itertools import dropwhile

from .desktop import IN_BROWSER
from .protocol import Crash, Ending

_HERE = os.path.dirname(__file__)
_MOST_FRAMES, _LONGEST_MESSAGE = 8, 600
_DESKTOP_ONLY = ("multiprocessing", "subprocess", "tkinter", "turtle", "curses", "concurrent")


def ending(error: BaseException) -> Ending:
    """Whether the fault is the script's, or that of what it was given to run on."""
    if IN_BROWSER:
        files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
        module = str(getattr(error, "name", "")) if isinstance(error, ImportError) else ""
        if isinstance(error, ModuleNotFoundError) and module in sys.stdlib_module_names:
            return "unable"
        if isinstance(error, FileNotFoundError):  # a file of settings, which only its owner has
            return "unable"
        if any(f"/{name}" in file for name in _DESKTOP_ONLY for file in files[-1:]):
            return "unable"
    return "missing" if isinstance(error, ModuleNotFoundError) and error.name else "crashed"


def described(error: BaseException, script: str) -> Crash:
    folder = os.path.dirname(script) + os.sep
    walked = list(traceback.walk_tb(error.__traceback__))
    stack = traceback.StackSummary.extract(iter(walked[:20] + walked[20:][-20:]))
    from_script = dropwhile(lambda frame: frame.filename != script, stack)
    frames = [frame for frame in from_script if not frame.filename.startswith((_HERE, "<"))]
    lines = [frame.lineno for frame in frames if frame.filename == script]
    if isinstance(error, SyntaxError) and error.filename == script:
        lines.append(error.lineno)
    shown = [
        f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}\n    {frame.line}\n'
        for frame in frames
    ]
    if len(shown) > _MOST_FRAMES:
        shown[_MOST_FRAMES // 2 : -_MOST_FRAMES // 2] = ["  ...\n"]
    last = "".join(traceback.format_exception_only(error))[:_LONGEST_MESSAGE].rstrip()
    text = "".join(["Traceback (most recent call last):\n" * bool(shown), *shown, last])
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return {
        "name": missing or type(error).__name__,
        "message": (last if not isinstance(error, SyntaxError) else last.splitlines()[-1]),
        "traceback": text.replace(folder, ""),
        "line": lines[-1] if lines else None,
    }
