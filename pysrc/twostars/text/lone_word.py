"""The input of a puzzle that prints one word on its page, to be hashed."""

from twostars.text.reading import Text

LONGEST = 200


def key(text: Text) -> str:
    """Capitals are refused, not folded: they may be meant, and would change every hash."""
    what = f"one word of at most {LONGEST} small letters and digits"
    [word] = text.match(0, rf"([a-z][a-z0-9]{{0,{LONGEST - 1}}})", what)
    text.ends_after(1)
    return word
