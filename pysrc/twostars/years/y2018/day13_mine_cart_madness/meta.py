from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Mine Cart Madness",
    opening=r"[-|/\\+<>^v ]+(?:\n|$)",
    shape=Shape("150 rows of track, 150 columns wide", lines=(144, 150)),
    size=Size("cells a side", least=5, real=150, most=480),
    way=Approach(
        "packed-carts",
        "Packed carts",
        "O(ticks × carts)",
        "A cart is one integer, a turn is one lookup, and the carts stay nearly sorted.",
        kernel=True,
    ),
    case="lower",
    parameters=(
        Parameter("blank_rows", "Empty rows above the first track", {1: None, 2: None}, 0, 1_000),
    ),
    keep_spaces=True,
    limits=(
        "The map has at most 4,000,000 cells and 5,000 carts. Where carts go a very long time "
        "without a crash, their routes are compared in at most 2,000,000 steps.",
    ),
)
