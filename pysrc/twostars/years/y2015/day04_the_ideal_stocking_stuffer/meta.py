from twostars.limits import Limit
from twostars.spec import EIGHT_LETTERS, ONE_WORD, Approach, Growth, Meta, Parameter, Size

NUMBERS = Limit(2_000_000_000, "The search tries at most {} numbers.")

META = Meta(
    title="The Ideal Stocking Stuffer",
    opening=ONE_WORD,
    shape=EIGHT_LETTERS,
    size=Size("letters", least=1, real=8, most=80),
    way=Approach(
        "four-lanes",
        "MD5 in four lanes",
        "O(16^zeros)",
        "Hashes eight numbers at once, in two vectors of four. Uncompiled, it calls hashlib.",
        kernel=True,
    ),
    techniques=("hashing",),
    parameters=(Parameter("zeros", "Zeros that the hash begins with", {1: 5, 2: 6}, 0, 7),),
    growth=Growth("zeros", 1, 6, lambda zeros: {"zeros": zeros}),
    limits=(NUMBERS,),
)
