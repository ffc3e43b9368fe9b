"""Each message cut into the words of rules 42 and 31, with its verdict and the reason."""

from functools import partial

from twostars.frames import Frame, Item, Panel, Tone, Trace, cells, table, window
from twostars.words import plural

from . import solution
from .solution import Inbox, Words

MOST_PIECES = 40  # that are drawn


def trace(inbox: Inbox, part: int) -> Trace:
    messages, words = inbox.messages, solution.real_shape(inbox.rules)
    verdicts = solution.verdicts(inbox, looping=part == 2)

    def reason(index: int) -> str:
        if words:
            return _reason(messages[index], words, verdicts[index])
        return f"{'a' if verdicts[index] else 'no'} choice of options spells it"

    def listing(index: int) -> Panel:
        shown = window(index + 1, index, 8)
        rows: list[list[Item]] = [
            [
                i + 1,
                messages[i][:24] + "…" * (len(messages[i]) > 24),
                ("matches", "good") if verdicts[i] else ("fails", "bad"),
                reason(i),
            ]
            for i in shown
        ]
        title = f"{plural(sum(verdicts[: index + 1]), 'valid message')} so far"
        return table(title, ["No.", "Message", "Verdict", "Why"], rows, current=len(rows) - 1)

    def judged(index: int) -> Frame:
        caption = (
            f"Message {index + 1} {'matches' if verdicts[index] else 'fails'}: {reason(index)}."
        )
        return Frame(caption, [_cut(messages[index], words), listing(index)])

    if words:
        wanted = "some of rule 42, then fewer" if part == 2 else "two of rule 42, then one"
        caption = (
            f"Rules 42 and 31 match only words of {plural(words.width, 'letter')}. "
            f"A valid message is {wanted} of rule 31."
        )
        yield Frame(caption, [_list(42, words.heads, "blue"), _list(31, words.tails, "violet")])
    for index in range(len(messages)):
        yield partial(judged, index)
    count = sum(verdicts)
    caption = f"Rule 0 matches {count:,} of {plural(len(messages), 'message')}."
    yield Frame(caption, [listing(len(messages) - 1)], count)


def _pieces(message: str, width: int) -> list[str]:
    return [message[start : start + width] for start in range(0, len(message), width)]


def _reason(message: str, words: Words, matches: bool) -> str:
    pieces = _pieces(message, words.width)
    if tails := solution.tail_count(message, words):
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
    tones: dict[str, Tone] = {"42": "blue", "31": "violet", "both": "green", "none": "bad"}
    kinds = [list(tones)[_kind(piece, words)] for piece in shown]
    items: list[Item] = [(piece, tones[kind]) for piece, kind in zip(shown, kinds)]
    return cells("The message, with the rule of each word", [*items, *more], indices=kinds + more)


def _kind(piece: str, words: Words) -> int:
    return (piece in words.heads) + 2 * (piece in words.tails) - 1
