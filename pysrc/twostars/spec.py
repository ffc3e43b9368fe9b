"""What a puzzle's folder declares about itself. docs/adding-a-puzzle.md shows each in use."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from twostars.limits import Limit

Params = Mapping[str, int]
Case = Literal["lower", "upper", "keep"]


class Drawn(NamedTuple):
    """An answer that was read off a picture, which is shown with it."""

    value: str
    picture: str


Answer = int | str | Drawn
Part = Callable[..., Answer]

# The words by which visitors can look for a puzzle.
Technique = Literal[
    "A*", "backtracking", "bisection", "bit tricks", "branch and bound", "breadth-first search",
    "cellular automaton", "Chinese remainder theorem", "clique", "coordinate compression",
    "counting", "cycle", "depth-first search", "Dijkstra", "dynamic programming", "flood fill",
    "geometry", "grammar", "graph", "greedy", "grid", "hashing", "heap", "hexagons", "intervals",
    "linear algebra", "linked list", "matching", "memo", "modular arithmetic", "number theory",
    "packing", "parsing", "permutations", "prefix sums", "reading letters", "recursion",
    "reverse engineering", "sets", "simulation", "sliding window", "sorting", "stack", "strings",
    "topological order", "tree", "union-find", "virtual machine",
]  # fmt: skip


class Parameter(NamedTuple):
    """One of the puzzle's constants.

    `defaults` holds the real value for each part that uses it; None means "taken from the input".
    """

    name: str
    about: str
    defaults: Mapping[int, int | None]
    minimum: int
    maximum: int


class Shape(NamedTuple):
    """What sets real inputs apart from the merely valid ones. Ranges include both ends."""

    says: str  # completes "Real inputs have ..."
    lines: tuple[int, int]  # blank lines are not counted
    width: tuple[int, int] | None = None  # of the longest line
    test: Callable[[list[str]], bool] | None = None  # given any lines at all: must not raise
    # For a lenient parser: whether some lines are of this puzzle's kind at all, at whatever size.
    near: Callable[[list[str]], bool] | None = None
    grouped: bool = False  # blank lines part the records, and a parser cannot tell if they are lost
    family: str = ""  # shared by puzzles whose real inputs cannot be told apart: "eight letters"


class Size(NamedTuple):
    """What the generator's `size` counts, and the sizes that it takes."""

    unit: str
    least: int
    real: int
    most: int


class Growth(NamedTuple):
    """For a puzzle whose work is set by parameters, not by its input: how to scale the work."""

    unit: str
    least: int
    real: int
    params: Callable[[int], Params]


class Example(NamedTuple):
    """An official example that needs other parameters, or that looks like a real input."""

    lines: int
    params: Params
    text: str = ""  # of one that looks real, its lines joined by spaces: it earns no star


class Approach(NamedTuple):
    """A named way to solve a puzzle. A part that it leaves out is solved the default way."""

    name: str
    title: str
    cost: str
    about: str
    part1: Part | None = None
    part2: Part | None = None
    kernel: bool = False  # it runs kernels, so it races both compiled and interpreted

    def function(self, part: int) -> Part | None:
        return self.part1 if part == 1 else self.part2


class Meta(NamedTuple):
    """All that is known of a puzzle without importing its solution."""

    title: str
    opening: str  # a regular expression for the start of every valid input, retyped ones too
    shape: Shape
    size: Size
    way: Approach  # describes solution.py, whose functions it leaves out
    techniques: tuple[Technique, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    parts: tuple[int, ...] = (1, 2)
    case: Case = "keep"  # what letters are folded to before parsing
    keep_spaces: bool = False  # leading and repeated spaces carry meaning
    indivisible: bool = False  # with a piece dropped an input is noise, so it is never shrunk
    notice: Callable[[list[str]], str | None] | None = None  # of a guess made in reading the lines
    growth: Growth | None = None
    charted: Params | None = None  # for charts, in place of defaults that multiply the `size`
    examples: tuple[Example, ...] = ()
    long_run: Params | None = None  # makes the last part take some seconds, in little memory
    limits: tuple[
        Limit | str, ...
    ] = ()  # what is refused as too large, beyond the parameters' bounds

    def defaults(self, part: int) -> dict[str, Any]:
        """A part's keyword arguments, with the real constants."""
        return {p.name: p.defaults[part] for p in self.parameters if part in p.defaults}


class Mistake(NamedTuple):
    """A wrong way that people take. It is called as its part is, and may raise a PuzzleError."""

    name: str
    part: int
    sentence: str
    function: Part


def mistake(part: int) -> Callable[[Part], Mistake]:
    """Marks a function of mistakes.py. Its docstring is what the visitor is told."""

    def marked(function: Part) -> Mistake:
        return Mistake(
            function.__name__, part, " ".join((function.__doc__ or "").split()), function
        )

    return marked


# The opening of a plain list of numbers, in every form that `Text.integers` reads.
NUMBER_LIST = r"""[\[({"']*\s*["']?[-+]?\d+["']?(?:[\])}"']*$|[,;\s]\s*(?:["']?[-+]?\d|[\])}]|$))"""

# The opening and the shape of the puzzles whose input is one word.
ONE_WORD = r"[a-zA-Z][a-zA-Z0-9]*$"
EIGHT_LETTERS = Shape(
    "one word of eight letters",
    lines=(1, 1),
    width=(8, 8),
    test=lambda lines: lines[0].isalpha() and lines[0].islower(),
    near=lambda lines: False,  # at a length at which that is asked
    family="eight letters",
)
