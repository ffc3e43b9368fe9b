"""What goes to the harness and what comes back, both as plain JSON."""

from typing import Literal, NotRequired, TypedDict

GAP = "[…]"  # stands for output that was not kept
WALL_FACTOR = 20  # a run that waits and does no work is charged this share of the time on the clock
SLACK = 1.5  # seconds in which the harness's own clock may still stop a run that is overdue
MOST_MEMORY = 4 * 2**30

Ending = Literal[
    "finished",
    "cut",  # stopped soon after a cue
    "timeout",
    "crashed",
    "missing",  # it imports a module that is not there
    "unable",  # it needs what this platform lacks
]
Role = Literal[
    "input",
    "itself",  # read as it is
    "example",  # it is missing, so the input stands in for it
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
    endless: NotRequired[float]  # stop if its variables are as they were so many seconds before
    files: NotRequired[dict[str, Role]]  # the role of any other file follows from its name
    pinned: NotRequired[list[int]]  # lines of assertions that hold the answer to one input
    embedded: NotRequired[bool]  # the input is in the source


class Crash(TypedDict):
    name: str  # of the exception, or of the missing module
    message: str
    traceback: str
    line: int | None  # in the script itself
    compared: NotRequired[str]  # the value that a failed assertion held against a literal


class Opened(TypedDict):
    role: Role
    text: str | None  # what the file really holds, if it is there


class Run(TypedDict):
    ending: Ending
    output: list[str]
    seconds: float
    read: bool  # whether it asked for the input
    sites: NotRequired[list[str]]  # for each line of output, a name for the code that printed it
    opened: NotRequired[dict[str, Opened]]  # data files that the job gave no role
    crash: NotRequired[Crash]
    endless: NotRequired[bool]  # it timed out by going round in a circle
    narrow: NotRequired[Literal["used", "overflowed"]]  # a library's integers have only 32 bits
    busiest: NotRequired[int]  # the script's line that was most often found running
    excused: NotRequired[list[int]]  # lines of failed assertions that the run went on after
    spoiled: NotRequired[bool]  # the process must not be used again
