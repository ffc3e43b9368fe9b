from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

CELLS = Limit(200_000, "The map has at most {} squares.")

META = Meta(
    title="Air Duct Spelunking",
    opening=r"#{3,}\n#[#.\d]+#\n",
    shape=Shape(
        "some 40 rows of 180 squares",
        lines=(31, 55),
        width=(165, 199),
        test=lambda lines: any("0" in line for line in lines),
        near=lambda lines: any("0" in line for line in lines),
    ),
    size=Size("rooms across", least=3, real=90, most=400),
    way=Approach(
        "subsets",
        "Distances, then subsets",
        "O(k × squares + 2ᵏ × k²)",
        "Floods the map from each point, then keeps the best way through each set of points.",
    ),
    techniques=("breadth-first search", "dynamic programming", "bit tricks", "grid"),
    limits=(CELLS,),
)
