"""Every way in which a request can end without an answer."""

from typing import Any


class PuzzleError(Exception):
    """A request that has no answer. `line` is the line at fault in the text as pasted, or None."""

    kind = "input"

    def __init__(self, message: str, line: int | None = None, *, picture: str | None = None):
        super().__init__(message if line is None else f"Line {line}: {message}")
        self.line = line
        self._reason = message
        self._picture = picture
        self._meant: tuple[str, ...] = ()  # other puzzles that the text is an input for


class InputError(PuzzleError):
    """The text is not an input for this puzzle."""


class Ambiguous(InputError):
    """The text is an input for several puzzles, and nothing tells them apart."""


class NoAnswer(PuzzleError):
    """The input is well formed, but the rules give it no answer, or more than one."""

    kind = "no-answer"


class TooLarge(PuzzleError):
    """The input or a parameter is past a stated limit, or past the memory there is."""

    kind = "too-large"


class Unsuited(NoAnswer):
    """One approach's precondition fails on this input. Another approach may still answer."""


class UsageError(PuzzleError, ValueError):
    """The caller named a puzzle, part, approach or parameter that does not exist."""


def describe(error: PuzzleError) -> dict[str, Any]:
    """An error as plain JSON."""
    described: dict[str, Any] = {"kind": error.kind, "message": str(error), "line": error.line}
    if error._picture:
        described["picture"] = error._picture
    if error._meant:
        described["candidates"] = list(error._meant)
    if isinstance(error, Ambiguous):
        described["ambiguous"] = True
    return described
