from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

ALLERGENS = Limit(500, "There are at most {} allergens.")

META = Meta(
    title="Allergen Assessment",
    # Where the first foods are long or list no allergens, the start holds only ingredients.
    opening=r"[a-z\s]+\( ?contains|(?=[a-z\n]* )(?:[a-z\s(]{390}|(?:[a-z ]+\n){7})",
    shape=Shape(
        "25 to 60 foods, each of dozens of ingredients",
        lines=(25, 60),
        width=(350, 900),
        test=lambda lines: "contains" in lines[0],
    ),
    size=Size("foods", least=2, real=38, most=2_000),
    way=Approach(
        "matching",
        "Intersect and match",
        "O(input + allergens³)",
        "A matching also tells no answer from several, and answers part 1 when part 2 is in doubt.",
    ),
    techniques=("sets", "matching"),
    case="lower",
    limits=(ALLERGENS,),
)
