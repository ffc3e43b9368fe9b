from twostars.limits import Limit
from twostars.spec import EIGHT_LETTERS, ONE_WORD, Approach, Growth, Meta, Parameter, Size

NUMBERS = Limit(2_000_000_000, "The search tries at most {} indices.")

META = Meta(
    title="How About a Nice Game of Chess?",
    opening=ONE_WORD,
    shape=EIGHT_LETTERS,
    size=Size("letters", least=1, real=8, most=80),
    way=Approach(
        "four-lanes",
        "MD5 in four lanes",
        "O(16^zeros)",
        "Hashes eight indices at once, in two vectors of four. Uncompiled, it calls hashlib.",
        kernel=True,
    ),
    techniques=("hashing",),
    parameters=(Parameter("zeros", "Zeros that a telling hash begins with", {1: 5, 2: 5}, 0, 6),),
    growth=Growth("zeros", 1, 5, lambda zeros: {"zeros": zeros}),
    limits=(NUMBERS,),
)
