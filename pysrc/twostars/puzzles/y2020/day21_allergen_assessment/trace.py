"""Each allergen's suspects dwindle food by food; then the rest are counted, or they are settled."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial

from twostars.frames import Edge, Frame, Item, Node, Panel, Tone, Trace, graph, table, window
from twostars.lib.assigning import eliminations
from twostars.lib.words import plural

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
        caption = f"Food {number:,} clears every ingredient that it lacks, which leaves {left}."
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
    yield Frame(caption, [_links(final, settled, "")])
    for allergen, ingredient in eliminations(final):
        settled[allergen] = ingredient
        caption = f"Only {ingredient} was left for {allergen}."
        yield Frame(caption, [_links(final, settled, allergen)])
    rows: list[list[Item]] = [[a, (settled[a], "gold")] for a in list(final)[:SHOWN]]
    panels = [_links(final, settled, ""), table("The list", ["Allergen", "Ingredient"], rows)]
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
    return table(
        "Suspects", ["Allergen", "Left", "Ingredients"], rows, key={"hot": "just narrowed"}
    )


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


def _links(suspects: Suspects, settled: dict[str, str], newest: str) -> Panel:
    taken = set(settled.values())
    shown = {allergen: suspects[allergen][:NAMED] for allergen in list(suspects)[:SHOWN]}
    names = sorted(set().union(*shown.values()))[: 60 - SHOWN]

    def tone(allergen: str, name: str) -> Tone:
        if settled.get(allergen) == name:
            return "hot" if allergen == newest else "good"
        return "dim" if name in taken else "plain"

    # An allergen may be spelt like an ingredient, and a capital keeps their nodes apart.
    nodes = [Node(a.title(), "good" if a in settled else "violet") for a in shown]
    nodes += [Node(name, "good" if name in taken else "blue") for name in names]
    edges = [Edge(a.title(), n, tone(a, n)) for a in shown for n in shown[a] if n in names]
    key: dict[Tone, str] = {"violet": "allergen", "blue": "suspect", "good": "settled"}
    key |= {"hot": "just settled", "dim": "cleared"}
    return graph("Allergens and their suspects", nodes, edges, key=key)
