from twostars.limits import Limit
from twostars.spec import EIGHT_LETTERS, ONE_WORD, Approach, Growth, Meta, Parameter, Size

INDICES = Limit(2_000_000, "The search tries at most {} indices.")

META = Meta(
    title="One-Time Pad",
    opening=ONE_WORD,
    shape=EIGHT_LETTERS,
    size=Size("letters", least=1, real=8, most=80),
    way=Approach(
        "four-lanes",
        "Look back from each five, in four lanes",
        "O(indices × stretch)",
        "Hashes each index once, eight at a time, and seeks triples only before the rare fives.",
        kernel=True,
    ),
    techniques=("hashing", "sliding window"),
    parameters=(
        Parameter("keys", "Keys that are needed", {1: 64, 2: 64}, 1, 1_000),
        Parameter("stretch", "Times that each hash is hashed again", {1: 0, 2: 2016}, 0, 100_000),
    ),
    growth=Growth("rehashings", 1, 2016, lambda stretch: {"stretch": stretch}),
    limits=(INDICES,),
)
