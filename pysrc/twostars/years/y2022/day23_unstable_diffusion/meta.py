from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

ROUNDS = Limit(50_000, "The elves are followed for at most {} rounds.")

META = Meta(
    title="Unstable Diffusion",
    opening=r"[.#]+(?:\n[.#]+(?:\n|$)|$)",
    shape=Shape("a square of 70 to 75 rows", lines=(68, 77), width=(68, 77)),
    size=Size("rows", least=3, real=72, most=240),
    way=Approach(
        "bitboard",
        "All elves at once",
        "O(rounds × area / 64)",
        "Keeps the grove as the bits of one integer, so that a round is some forty operations.",
    ),
    techniques=("cellular automaton", "bit tricks", "simulation"),
    parameters=(Parameter("rounds", "Rounds before measuring", {1: 10}, 0, 10_000),),
    limits=(ROUNDS,),
)
