from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Camp Cleanup",
    opening=r"\d+ ?- ?\d+ ?, ?\d+ ?- ?\d+(?:\n|$)",
    shape=Shape("1,000 pairs of ranges below 100", lines=(1_000, 1_000), width=(11, 11)),
    size=Size("pairs", least=1, real=1_000, most=50_000),
    way=Approach(
        "intersect", "Intersect the ranges", "O(n)", "Works out each overlap from the four ends."
    ),
    techniques=("intervals",),
)
