"""The start of the polymer as it grows, and the counts that stand for all of it."""

from itertools import pairwise

from twostars.frames import Frame, Key, Tone, Trace, cells
from twostars.words import brief, plural

from .solution import Manual, censuses, elements, spread

KEY: Key = {"good": "most common", "bad": "least common"}


def trace(manual: Manual, part: int, *, steps: int) -> Trace:
    head: list[tuple[str, Tone]] = [(element, "plain") for element in manual.template[:40]]
    for step, pairs in enumerate(censuses(manual, steps)):
        counts = elements(pairs, manual.template[-1])
        names, common = sorted(counts), pairs.most_common(8)
        tones: dict[int, Tone] = {min(counts.values()): "bad", max(counts.values()): "good"}
        amounts = [(brief(counts[name]), tones.get(counts[name], "plain")) for name in names]
        panels = [
            cells("The polymer begins", head, key={"hot": "just inserted"}),
            cells(
                "Commonest pairs",
                (brief(n) for _, n in common),
                indices=(a + b for (a, b), _ in common),
            ),
            cells("Elements", amounts, indices=names, key=KEY),
        ]
        yield Frame(f"After {plural(step, 'step')}: {plural(counts.total(), 'element')}.", panels)
        before, head = head, [(head[0][0], "plain")]
        for (a, _), (b, _) in pairwise(before[:40]):
            head += [(new, "hot") for new in manual.rules.get((a, b), "")]
            head.append((b, "plain"))
        del head[40:]
    answer = spread(counts)
    yield Frame(f"The most common element leads the least by {brief(answer)}.", panels, answer)
