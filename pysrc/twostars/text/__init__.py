"""From a paste to lines that know their numbers."""

from twostars.text.cleaning import Paste
from twostars.text.reading import Text

__all__ = ["Paste", "Text"]
