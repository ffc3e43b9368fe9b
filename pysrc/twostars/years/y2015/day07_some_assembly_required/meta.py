from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Some Assembly Required",
    opening=r"(?:(?i:NOT |\w+ (?:AND|OR|[LR]SHIFT) ))?(?:[a-z]+|\d+) ?-> ?[a-z]+(?:\n|$)",
    shape=Shape("339 wires", lines=(330, 350)),
    size=Size("wires", least=4, real=339, most=10_000),
    way=Approach(
        "in-order",
        "Each wire after its inputs",
        "O(n)",
        "Works out each wire that a depends on once, when its inputs are known.",
    ),
    techniques=("topological order", "memo", "bit tricks"),
)
