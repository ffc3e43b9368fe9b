from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="RPG Simulator 20XX",
    opening=r"(?i:hit\s+points\s*:.*\n.*\narmor)",
    shape=Shape("three lines: hit points, damage and armor", lines=(3, 3)),
    size=Size("hit points", least=30, real=104, most=250),
    way=Approach(
        "every-outfit",
        "Try every outfit",
        "660 outfits",
        "Settles each fight by two divisions, without playing its turns.",
    ),
    techniques=("counting", "simulation"),
    parameters=(Parameter("hit_points", "Your hit points", {1: 100, 2: 100}, 1, 10**9),),
)
