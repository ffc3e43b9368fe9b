"""The input of a puzzle that prints one number on its page and offers no file."""

from twostars.text.reading import Text


def digits(text: Text, what: str) -> str:
    """The number as it is written, leading zeros and all."""
    [number] = text.match(0, r"(\d+)\.?", what)
    text.ends_after(1)
    return number
