"""Each message cut into the words of rules 42 and 31, with its verdict and the reason."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells
from twostars.frames.ledgers import Verdict, tally
from twostars.words import plural

from .shortcut import Words, real_shape, tail_count
from .solution import Inbox, verdicts

MOST_PIECES = 40  # that are drawn
TONES: dict[str, Tone] = {"none": "bad", "42": "blue", "31": "violet", "both": "green"}


def trace(inbox: Inbox, part: int) -> Trace:
    words = real_shape(inbox.rules)
    matching = dict(zip(inbox.messages, verdicts(inbox, looping=part == 2)))

    def judge(message: str) -> Verdict:
        matches = matching[message]
        verdict, reason = "matches" if matches else "fails", _reason(message, words, matches)
        row: list[Item] = [(verdict, "good" if matches else "bad"), reason]
        caption = f"This message {verdict}: {reason}."
        return Verdict(matches, caption, row, partial(_cut, message, words))

    def closing(count: int) -> str:
        return f"Rule 0 matches {count:,} of {plural(len(inbox.messages), 'message')}."

    if words:
        wanted = "some of rule 42, then fewer" if part == 2 else "two of rule 42, then one"
        caption = (
            f"Rules 42 and 31 match only words of {plural(words.width, 'letter')}. "
            f"A valid message is {wanted} of rule 31."
        )
        yield Frame(caption, [_list(42, words.heads, "blue"), _list(31, words.tails, "violet")])
    yield from tally(inbox.messages, judge, ["Verdict", "Why"], closing)


def _pieces(message: str, width: int) -> list[str]:
    return [message[start : start + width] for start in range(0, len(message), width)]


def _reason(message: str, words: Words | None, matches: bool) -> str:
    if not words:
        return f"{'a' if matches else 'no'} choice of options spells it"
    pieces = _pieces(message, words.width)
    if tails := tail_count(message, words):
        counts = f"{len(pieces) - tails} words of rule 42, then {tails} of rule 31"
        return counts if matches else f"{counts}, which needs the loops"
    if stray := [p for p in pieces if p not in words.heads and p not in words.tails]:
        return f"{stray[0]} is a word of neither rule"
    if pieces[-1] not in words.tails:
        return "it does not end in a word of rule 31"
    heads = next((i for i, piece in enumerate(pieces[:-1]) if piece not in words.heads), 0)
    if not words.tails.issuperset(pieces[heads:]):
        return "a word of rule 42 follows one of rule 31"
    return "the words of rule 42 do not outnumber those of rule 31"


def _list(number: int, words: set[str], tone: Tone) -> Panel:
    items: list[Item] = [(word, tone) for word in sorted(words)[:20]]
    return cells(f"Rule {number}: {plural(len(words), 'word')}", items + ["…"] * (len(words) > 20))


def _cut(message: str, words: Words | None) -> Panel:
    pieces = _pieces(message, words.width if words else 1)
    shown, more = pieces[:MOST_PIECES], ["…"] * (len(pieces) > MOST_PIECES)
    if not words:
        return cells("The message", shown + more)
    kinds = [list(TONES)[(piece in words.heads) + 2 * (piece in words.tails)] for piece in shown]
    items: list[Item] = [(piece, TONES[kind]) for piece, kind in zip(shown, kinds)]
    return cells("The message, with the rule of each word", [*items, *more], indices=kinds + more)
