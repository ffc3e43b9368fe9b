from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BUSES = Limit(10_000, "There are at most {} buses.")
DIGITS = Limit(50_000, "The ids together have at most {} digits.")

META = Meta(
    title="Shuttle Search",
    opening=r"(?:\d+\s)?(?:\d+|x) ?,\s?(?:\d|x)|\d+\n(?:\d+|x),?$",
    shape=Shape(
        "a timestamp, then one line of about nine buses among many x",
        lines=(2, 2),
        width=(70, 400),
        test=lambda lines: ",x," in lines[-1],
    ),
    size=Size("buses", least=2, real=9, most=150),
    way=Approach(
        "chinese-remainder",
        "Chinese remainder theorem",
        "O(buses × log id)",
        "Works out the sieve's number of steps with a modular inverse. Ids may share factors.",
    ),
    techniques=("Chinese remainder theorem", "modular arithmetic"),
    case="lower",
    limits=(BUSES, DIGITS),
)
