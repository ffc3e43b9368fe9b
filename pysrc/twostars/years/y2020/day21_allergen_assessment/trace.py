"""Each allergen's suspects dwindle food by food; then the rest are counted, or they are settled."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial

from twostars.frames import Frame, Item, Key, Panel, Tone, Trace, cells, table, window
from twostars.lib.assigning import eliminations
from twostars.words import plural

from . import solution
from .solution import Food, Suspects

SHOWN = 12  # allergens
NAMED = 5  # suspects of each


def trace(foods: list[Food], part: int) -> Trace:
    answer = solution.part1(foods) if part == 1 else solution.part2(foods)
    final = solution.suspects_in(foods)
    common: dict[str, set[str]] = {}

    def narrowed(number: int, listed: list[str]) -> Frame:
        left = ", ".join(f"{len(common[a]):,} for {a}" for a in listed[:NAMED])
        caption = f"Food {number:,} clears every ingredient that it lacks, leaving {left}."
        return Frame(caption, [_suspects(list(final), common, listed)])

    for number, (ingredients, allergens) in enumerate(foods, 1):
        present = set(ingredients)
        changed = [a for a in allergens if a not in common or not common[a] <= present]
        common |= {allergen: common.get(allergen, present) & present for allergen in changed}
        if changed:
            yield partial(narrowed, number, changed)
    if part == 1:
        yield Frame(*_tally(foods, final), answer)
        return
    settled: dict[str, str] = {}
    caption = "No ingredient holds two allergens, so a settled one is cleared of all others."
    yield Frame(caption, [_crossing_out(final, settled, "")])
    for allergen, ingredient in eliminations(final):
        settled[allergen] = ingredient
        caption = f"Only {ingredient} was left for {allergen}."
        yield Frame(caption, [_crossing_out(final, settled, allergen)])
    found: list[Item] = [(settled[allergen], "gold") for allergen in final]
    panels = [_crossing_out(final, settled, ""), cells("The list", found, indices=final)]
    yield Frame("The answer is the ingredients, in the order of their allergens.", panels, answer)


def _suspects(allergens: list[str], common: Mapping[str, Collection[str]], lit: list[str]) -> Panel:
    rows: list[list[Item]] = []
    for index in window(len(allergens), allergens.index(lit[0]) if lit else 0, SHOWN):
        if (allergen := allergens[index]) in common:
            names = sorted(common[allergen])
            listed = ", ".join(names[:NAMED]) + ", …" * (len(names) > NAMED)
            rows.append([allergen, (len(names), "hot" if allergen in lit else "plain"), listed])
        else:
            rows.append([allergen, ("all", "dim"), ""])
    key: Key = {"hot": "just narrowed"}
    return table("Suspects", ["Allergen", "Left", "Ingredients"], rows, key=key)


def _tally(foods: list[Food], suspects: Suspects) -> tuple[str, list[Panel]]:
    counts = Counter(name for food in foods for name in food.ingredients)
    unsafe = set().union(*suspects.values())
    safe, times = len(counts) - len(unsafe), solution.appearances(foods, unsafe)
    rows: list[list[Item]] = [
        ["suspected", f"{len(unsafe):,}", f"{counts.total() - times:,}"],
        ["safe", f"{safe:,}", (f"{times:,}", "gold")],
    ]
    caption = f"That leaves {plural(safe, 'safe ingredient')}, with {plural(times, 'appearance')}."
    tally = table("The count", ["Verdict", "Ingredients", "Appearances"], rows)
    return caption, [_suspects(list(suspects), suspects, []), tally]


def _crossing_out(suspects: Suspects, settled: dict[str, str], newest: str) -> Panel:
    taken, allergens = set(settled.values()), list(suspects)

    def tone(allergen: str, name: str) -> Tone:
        if settled.get(allergen) == name:
            return "hot" if allergen == newest else "good"
        return "bad" if name in taken else "plain"

    shown = [allergens[i] for i in window(len(allergens), allergens.index(newest) if newest else 0)]
    most = max(len(suspects[allergen]) for allergen in shown)
    rows: list[list[Item]] = []
    for allergen in shown:
        names: list[Item] = [(name, tone(allergen, name)) for name in suspects[allergen]]
        if len(names) > NAMED:
            names[NAMED - 1 :] = ["…"]
        rows.append([allergen, *names, *[""] * (min(most, NAMED) - len(names))])
    return table(
        "Allergens and their suspects",
        ["Allergen", *(f"Suspect {number + 1}" for number in range(min(most, NAMED)))],
        rows,
        current=shown.index(newest) if newest else None,
        key={"hot": "just settled", "good": "settled", "bad": "holds another allergen"},
    )
