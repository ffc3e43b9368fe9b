"""Two Stars solves Advent of Code puzzles. These names are the public API; the rest is private.

They load on first use, since the command cannot catch a Ctrl-C until this module has run.
"""

from twostars import late

__all__ = [
    "InputError",
    "NoAnswer",
    "PuzzleError",
    "TooLarge",
    "detect",
    "generate",
    "puzzles",
    "solve",
]

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from twostars.api import detect, generate, puzzles, solve
    from twostars.errors import InputError, NoAnswer, PuzzleError, TooLarge
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with late.importing():
            from twostars import api, errors

        return getattr(errors if name[0].isupper() else api, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
