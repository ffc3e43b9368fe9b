from twostars.spec import Approach

from .mapping import mapped, searched

APPROACHES = (
    Approach(
        "map-then-search",
        "Map, then search",
        "O(length × branch ends)",
        "Draws every door, then searches the map breadth first.",
        lambda regex: max(searched(mapped(regex)).values()),
        lambda regex, min_doors: sum(n >= min_doors for n in searched(mapped(regex)).values()),
    ),
)
