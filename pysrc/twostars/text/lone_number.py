"""The input of a puzzle that prints one number on its page and offers no file."""

from twostars.text.reading import Text


def digits(text: Text, what: str) -> str:
    """The number as it is written, whether bare or in the sentence that it was copied with."""
    [number] = text.match(0, r"(?:your puzzle input (?:is|was):? )?(\d+)\.?", what)
    text.ends_after(1)
    return number
