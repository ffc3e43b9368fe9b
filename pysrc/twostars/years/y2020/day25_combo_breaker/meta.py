from twostars.spec import NUMBER_LIST, Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Combo Breaker",
    opening=NUMBER_LIST,
    shape=Shape(
        "two numbers of up to eight digits",
        lines=(2, 2),
        width=(6, 8),
        test=lambda lines: all(map(str.isdigit, lines)),
    ),
    size=Size("loops", least=4, real=20_000_000, most=20_201_225),
    way=Approach(
        "baby-step-giant-step",
        "Baby-step giant-step",
        "O(√modulus)",
        "Stores a few thousand small steps from the key, then leaps until it lands on one.",
    ),
    techniques=("modular arithmetic", "number theory"),
    examples=(Example(2, {}, "5764801 17807724"),),
    parameters=(
        Parameter("subject", "The number whose powers are the public keys", {1: 7}, 2, 10**11),
        Parameter("modulus", "The number that products are divided by", {1: 20_201_227}, 2, 10**11),
    ),
    parts=(1,),
)
