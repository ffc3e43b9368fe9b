"""Two Stars solves Advent of Code puzzles. These names are the public API; the rest is private."""

from twostars.api import detect, generate, puzzles, solve
from twostars.errors import InputError, NoAnswer, PuzzleError, TooLarge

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
