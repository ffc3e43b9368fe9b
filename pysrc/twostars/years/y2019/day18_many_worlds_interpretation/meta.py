from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

ROUTES = Limit(20_000, "From one key, at most {} routes through different doors are compared.")
STATES = Limit(3_000_000, "The search keeps at most {} states of keys and places.")


def _has_keys(lines: list[str]) -> bool:
    whole = "".join(lines)
    return "@" in whole and any(key in whole for key in "abcdefghijklmnopqrstuwxyz")


META = Meta(
    title="Many-Worlds Interpretation",
    opening=r"###+\n#[#.@a-zA-Z]+#\n#",
    shape=Shape(
        "a maze of 81 by 81 with keys and doors",
        lines=(81, 81),
        width=(81, 81),
        test=_has_keys,
        near=_has_keys,
    ),
    size=Size("cells a side", least=9, real=81, most=261),
    way=Approach(
        "key-to-key",
        "From key to key",
        "O(states × keys)",
        "Finds the routes between keys once, with the doors on each, and then takes whole routes.",
        kernel=True,
    ),
    techniques=("dynamic programming", "Dijkstra", "bit tricks", "grid", "graph"),
    limits=(ROUTES, STATES),
)
