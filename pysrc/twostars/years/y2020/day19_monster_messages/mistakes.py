import re

from twostars.errors import Unsuited
from twostars.spec import mistake

from .shortcut import real_shape
from .solution import Inbox


def _spelt_by_rule(inbox: Inbox) -> list[str]:
    """Each message with h for a word of rule 42, and t for one of rule 31."""
    if not (words := real_shape(inbox.rules)):
        raise Unsuited("The rules are not like real ones.")
    kinds = dict.fromkeys(words.tails, "t") | dict.fromkeys(words.heads, "h")
    piece = re.compile(f".{{1,{words.width}}}")
    return [piece.sub(lambda found: kinds.get(found[0], "?"), m) for m in inbox.messages]


@mistake(part=1)
def letters_left_over(inbox: Inbox) -> int:
    """You get this if a message counts when rule 0 matches only its beginning."""
    return sum(kinds.startswith("hht") for kinds in _spelt_by_rule(inbox))


@mistake(part=2)
def runs_of_any_length(inbox: Inbox) -> int:
    """You get this if rule 11 becomes “42, repeated, then 31, repeated”, in any numbers."""
    return sum(bool(re.fullmatch("hh+t+", kinds)) for kinds in _spelt_by_rule(inbox))


@mistake(part=2)
def runs_of_equal_length(inbox: Inbox) -> int:
    """You get this if rule 8 may match nothing, so that rule 11 can take a whole message."""
    runs = (re.fullmatch("(h+)(t+)", kinds) for kinds in _spelt_by_rule(inbox))
    return sum(len(run[1]) >= len(run[2]) for run in runs if run)
