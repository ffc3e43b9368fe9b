from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Hill Climbing Algorithm",
    opening=r"(?=[\s\S]*[SE]|(?:.*\n){7}|[\s\S]{400})[a-zSE]+(?:\n[a-zSE]*)*$",
    shape=Shape("41 rows of heights, with S and E", lines=(41, 41), width=(55, 200)),
    size=Size("rows", least=7, real=41, most=410),
    way=Approach(
        "from-the-top",
        "Search down from the top",
        "O(cells)",
        "One search from the goal, with the rule reversed, meets the nearest start first.",
    ),
    techniques=("grid", "breadth-first search"),
)
