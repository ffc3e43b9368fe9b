"""What goes to the harness and what comes back, both as plain JSON."""

from typing import Literal, NotRequired, TypedDict

GAP = "[…]"  # stands for output that was not kept
WALL_FACTOR = 2  # on a busy machine, a run may last this many times its limit

Ending = Literal[
    "finished",
    "cut",  # stopped soon after a cue
    "timeout",
    "crashed",
    "missing",  # it imports a module that is not there
    "unable",  # it needs what this platform lacks
]


class Source(TypedDict):
    name: str
    source: str


class Script(Source):
    helpers: list[Source]
    folder: NotRequired[str]  # where it lies; without one, it is written to a temporary folder


class Job(TypedDict):
    script: Script
    input: str
    arguments: list[str]
    seconds: float
    cues: list[tuple[str, float]]  # after a line that matches, stop within so many seconds


class Crash(TypedDict):
    name: str  # of the exception, or of the missing module
    message: str
    traceback: str
    line: int | None  # in the script itself


class Run(TypedDict):
    ending: Ending
    output: list[str]
    seconds: float
    read: bool  # whether it asked for the input
    crash: NotRequired[Crash]
    busiest: NotRequired[int]  # the script's line that was most often found running
    excused: NotRequired[Crash]  # the first failed assertion that the run went on after
    spoiled: NotRequired[bool]  # the process must not be used again
