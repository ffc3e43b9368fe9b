"""One ingredient at a time: the best score that each amount allows, and the amount chosen."""

from twostars.frames import Dots, Frame, Item, Line, Panel, Trace, cells, series, table
from twostars.words import brief, clipped, plural

from .solution import ANY, PROPERTIES, Pantry, choices, highest, totals


def trace(pantry: Pantry, part: int, *, spoons: int, calories: int | None = None) -> Trace:
    allowed = ANY if calories is None else range(calories, calories + 1)
    top = highest(pantry, spoons, allowed)
    names = [clipped(name, 14) for name in pantry]
    chosen: list[int] = []

    def recipe() -> Panel:
        amounts = [*chosen, *"?" * len(names)]
        rows: list[list[Item]] = [[name, str(amount)] for name, amount in zip(names, amounts)]
        return table("The recipe", ["Ingredient", "Teaspoons"], rows)

    for name in names[:-1]:
        scores = [(n, score) for n, score in choices(pantry, spoons, allowed, chosen) if score >= 0]
        chosen.append(next(n for n, score in scores if score == top))
        chart = series(
            "The best cookie with each amount",
            [Line(scores, "blue")],
            [Dots([(chosen[-1], top)], "hot", "the best")],
            axes=(f"teaspoons of {name}", "score"),
            bounds=(0, 0, spoons, max(1, top)),
        )
        caption = f"The best cookie has {plural(chosen[-1], 'teaspoon')} of {name}."
        yield Frame(caption, [chart, recipe()])
    chosen.append(spoons - sum(chosen))
    sums = totals(pantry, chosen)
    factors = " × ".join(brief(max(0, value)) for value in sums[:4])
    yield Frame(
        f"{names[-1]} gets the rest. The cookie scores {factors} = {brief(top)}.",
        [cells("The cookie", sums, indices=PROPERTIES), recipe()],
        top,
    )
