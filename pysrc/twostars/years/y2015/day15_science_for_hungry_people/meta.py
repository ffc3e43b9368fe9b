from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

INGREDIENTS = Limit(20, "There are at most {} ingredients.")
RECIPES = Limit(2_000_000_000, "The search tries at most {} recipes.")
TOTAL = Limit(50_000, "A property of a cookie can reach at most {} units.")

META = Meta(
    title="Science for Hungry People",
    opening=r"\w+ ?: ?(?i:capacity) ",
    shape=Shape("four ingredients", lines=(4, 4)),
    size=Size("ingredients", least=4, real=4, most=6),
    way=Approach(
        "every-recipe",
        "Try every recipe",
        "O(spoons^(n − 1))",
        "Shares the spoons out in every way. The last ingredient gets what is left.",
        kernel=True,
    ),
    techniques=("backtracking", "recursion"),
    parameters=(
        Parameter("spoons", "Teaspoons in a recipe", {1: 100, 2: 100}, 1, 2_000),
        Parameter("calories", "Calories in a meal", {2: 500}, 0, TOTAL.most),
    ),
    limits=(INGREDIENTS, RECIPES, TOTAL),
)
