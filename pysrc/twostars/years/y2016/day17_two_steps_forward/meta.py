from twostars.limits import Limit
from twostars.spec import EIGHT_LETTERS, ONE_WORD, Approach, Example, Meta, Size

PATHS = Limit(5_000_000, "The search follows at most {} paths.")

META = Meta(
    title="Two Steps Forward",
    opening=ONE_WORD,
    shape=EIGHT_LETTERS,
    size=Size("letters", least=2, real=8, most=80),
    way=Approach(
        "breadth-first",
        "Every path, shortest first",
        "O(paths)",
        "Carries each path's half-done hash along, so that a step adds just one letter to it.",
    ),
    techniques=("breadth-first search", "hashing"),
    examples=tuple(Example(1, {}, text) for text in ("ihgpwlah", "kglvqrro", "ulqzkmiv")),
    limits=(PATHS,),
)
