"""Each passphrase, with the words that clash."""

from collections import Counter
from functools import partial

from twostars.frames import Item, Panel, Trace, cells, window
from twostars.frames.ledgers import Verdict, tally
from twostars.words import clipped, plural, quoted

from .solution import Phrase, letters


def trace(phrases: list[Phrase], part: int) -> Trace:
    def judge(phrase: Phrase) -> Verdict:
        forms = phrase if part == 1 else list(map(letters, phrase))
        [(form, times)] = Counter(forms).most_common(1)
        clash = [at for at, other in enumerate(forms) if other == form and times > 1]
        verdict: Item = ("invalid", "bad") if clash else ("valid", "good")
        picture = partial(_words, phrase, forms if part == 2 else [], clash)
        row = [clipped(" ".join(phrase)), verdict]
        return Verdict(not clash, _reason([phrase[at] for at in clash], part), row, picture)

    return tally(
        phrases,
        judge,
        ["Passphrase", "Verdict"],
        lambda valid: f"Valid: {valid:,} of {plural(len(phrases), 'passphrase')}.",
    )


def _reason(clash: Phrase, part: int) -> str:
    if not clash:
        return "No word comes twice." if part == 1 else "No two words have the same letters."
    if clash[0] == clash[1]:
        return f"{quoted(clash[0])} comes more than once."
    return f"{quoted(clash[0])} and {quoted(clash[1])} have the same letters."


def _words(phrase: Phrase, forms: Phrase, clash: list[int]) -> Panel:
    shown = window(len(phrase), clash[0] if clash else 0, 24)
    items: list[Item] = [(clipped(phrase[at]), "bad" if at in clash else "plain") for at in shown]
    title = "The words, under their sorted letters" if forms else "The words"
    above = map(clipped, forms[shown.start : shown.stop])
    return cells(title, items, indices=above, key={"bad": "these clash"})
