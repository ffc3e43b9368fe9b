from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Distress Signal",
    opening=r"\[[\d\[\], ]*\]\n\[|\[ ?\[[\d\[\], ]{390}",
    shape=Shape("150 pairs of packets", lines=(300, 300), width=(120, 400)),
    size=Size("pairs", least=1, real=150, most=10_000),
    way=Approach(
        "count-smaller",
        "Count the smaller packets",
        "O(n)",
        "A divider's place is one more than the number of packets before it, so nothing is sorted.",
    ),
    techniques=("parsing", "stack", "sorting"),
)
