"""Two matchers for any grammar, and the shortcut that real ones allow."""

from twostars.limits import Limit
from twostars.progress import tracked
from twostars.spec import Approach

from .grammar import Matcher, Rules, Symbol
from .solution import looped

HELD = Limit(2_000_000, "For the ways to try on a message, this approach holds at most {} symbols.")


def matches(rules: Rules, message: str) -> bool:
    """Try each option for the first of the symbols that are still to be matched."""
    ways: list[tuple[int, tuple[Symbol, ...]]] = [(0, (0,))]
    tried, held = set(), 0
    while ways:
        position, pending = way = ways.pop()
        if not pending and position == len(message):
            return True
        # Every symbol takes at least one letter, which is what ends a left recursion.
        if not 0 < len(pending) <= len(message) - position or way in tried:
            continue
        tried.add(way)
        held += len(pending) + 4
        if held > HELD.most:
            raise HELD.error()
        first, rest = pending[0], pending[1:]
        if isinstance(first, int):
            ways += [(position, option + rest) for option in rules[first]]
        elif message[position] == first:
            ways.append((position + 1, rest))
    return False


def backtracking(rules: Rules, messages: list[str]) -> int:
    return sum(matches(rules, message) for message in tracked(messages))


APPROACHES = (
    Approach(
        "backtracking",
        "Backtracking",
        "O(2^length) at worst",
        "Keeps a list of the rules still to match, and tries every option of the first.",
        lambda inbox: backtracking(inbox.rules, inbox.messages),
        lambda inbox: backtracking(looped(inbox.rules), inbox.messages),
    ),
    Approach(
        "earley",
        "Earley's chart",
        "O(rules × length³) at worst",
        "Follows all the options at once, a letter at a time, so that no grammar can trap it.",
        lambda inbox: sum(Matcher(inbox.rules).verdicts(inbox.messages)),
        lambda inbox: sum(Matcher(looped(inbox.rules)).verdicts(inbox.messages)),
    ),
)
