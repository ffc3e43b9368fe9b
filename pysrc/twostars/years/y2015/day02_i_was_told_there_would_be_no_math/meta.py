from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="I Was Told There Would Be No Math",
    opening=r"\d+ ?[xX] ?\d+ ?[xX] ?\d",
    shape=Shape("1,000 boxes", lines=(1_000, 1_000)),
    size=Size("boxes", least=1, real=1_000, most=100_000),
    way=Approach(
        "sort-sides", "Sort the sides", "O(n)", "The two shortest sides make the smallest face."
    ),
    techniques=("geometry", "sorting"),
)
