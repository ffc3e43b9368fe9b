"""The password as it is spelt, with the letters that meet a rule marked."""

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells
from twostars.words import plural

from .solution import LENGTH, PAIR, STRAIGHT, hopeful, lacking, pairs, part1

KEY: Key = {"blue": "a pair", "green": "the straight", "violet": "both"}
TONES: tuple[Tone, ...] = "plain", "blue", "green", "violet"


def trace(password: str, part: int) -> Trace:
    old = password if part == 1 else part1(password)
    new = part1(old)

    def picture(prefix: str) -> list[Panel]:
        paired = {at for pair in PAIR.finditer(prefix) for at in range(*pair.span())}
        straight = range(*found.span()) if (found := STRAIGHT.search(prefix)) else range(0)
        tones = (TONES[(at in paired) + 2 * (at in straight)] for at in range(LENGTH))
        letters: list[Item] = list(zip(prefix.ljust(LENGTH, "·"), tones))
        return [cells("The old password", old), cells("The new one", letters, key=KEY)]

    for prefix in hopeful(old, pairs):
        if prefix == new:
            break
        room, need = plural(LENGTH - len(prefix), "letter"), lacking(prefix, pairs)
        needs = f"the rules need at least {need}" if need else "the rules are met"
        yield Frame(f"“{prefix}” leaves {room}, and {needs}.", picture(prefix))
    yield Frame(f"“{new}” is the first to have a straight and two pairs.", picture(new), new)
