from twostars.limits import Limit
from twostars.spec import NUMBER_LIST, Approach, Meta, Parameter, Shape, Size

NUMBERS = Limit(50_000, "The file holds at most {} numbers.")

META = Meta(
    title="Grove Positioning System",
    opening=NUMBER_LIST,
    shape=Shape("5,000 numbers of up to four digits and a sign", (4_990, 5_010), (5, 6)),
    size=Size("numbers", least=7, real=5_000, most=50_000),
    way=Approach(
        "blocks",
        "A list cut into blocks",
        "O(n √n) a round",
        "Steps over whole blocks to find a place, and shifts the numbers of two blocks only.",
        kernel=True,
    ),
    techniques=("simulation", "modular arithmetic"),
    parameters=(
        Parameter("key", "Decryption key", {1: 1, 2: 811_589_153}, 1, 10**12),
        Parameter("rounds", "Rounds of mixing", {1: 1, 2: 10}, 0, 1_000),
    ),
    limits=(NUMBERS,),
)
