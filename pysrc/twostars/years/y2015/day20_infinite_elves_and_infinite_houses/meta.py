from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

NEED = Limit(500_000_000, "The numbers of a house's elves may have to add up to at most {}.")
STREET = Limit(20_000_000, "Keeping the whole street has room for at most {} houses.")

META = Meta(
    title="Infinite Elves and Infinite Houses",
    opening=r"\d+\.?$",
    shape=Shape(
        "one round number of eight digits",
        lines=(1, 1),
        width=(8, 9),
        test=lambda lines: lines[0].rstrip(".")[5:] == "000",
        near=lambda lines: lines[0].rstrip(".").endswith("0"),
    ),
    size=Size("presents", least=20, real=33_000_000, most=1_000_000_000),
    way=Approach(
        "block-sieve",
        "Sieve a block at a time",
        "O(h log h) up to house h",
        "Sends the elves in pairs along a stretch that fits the cache, and stops at the answer.",
        kernel=True,
    ),
    techniques=("number theory",),
    parameters=(
        Parameter("presents", "Presents for each unit of an elf's number", {1: 10, 2: 11}, 1, 1000),
        Parameter("visits", "Houses that an elf visits", {2: 50}, 1, 10**9),
    ),
    limits=(NEED, STREET),
)
