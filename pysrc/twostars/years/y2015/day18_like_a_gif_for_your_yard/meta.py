from twostars.limits import Limit
from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

WORK = Limit(20_000_000_000, "Over all steps, a run updates at most {} lights.")

META = Meta(
    title="Like a GIF For Your Yard",
    opening=r"[.#]+(?:\n[.#]|$)",
    shape=Shape(
        "a square of 100 rows",
        lines=(100, 100),
        width=(100, 100),
        near=lambda lines: abs(len(lines) - len(lines[0])) <= 1,
    ),
    size=Size("rows", least=3, real=100, most=1_000),
    way=Approach(
        "bitboard",
        "All lights at once",
        "O(steps × lights / 64)",
        "Keeps the grid as the bits of one integer, and adds up its shifted copies bit by bit.",
    ),
    techniques=("cellular automaton", "bit tricks", "grid"),
    parameters=(Parameter("steps", "Steps of the animation", {1: 100, 2: 100}, 0, 1_000_000),),
    examples=(Example(6, {"steps": 4}),),
    limits=(WORK,),
)
