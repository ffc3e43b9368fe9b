from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

META = Meta(
    title="Planet of Discord",
    opening=r"[.#]{5}\n[.#]{5}\n[.#?]{5}\n",
    shape=Shape(
        "5 rows of 5 tiles, and no bug in the middle",
        lines=(5, 5),
        width=(5, 5),
        test=lambda lines: lines[len(lines) // 2][2:3] != "#",
    ),
    size=Size("bugs", least=1, real=12, most=22),
    way=Approach(
        "tile-boards",
        "All levels at once",
        "O(minutes²), in machine words",
        "Keeps one integer for each tile, with a bit for each level.",
    ),
    techniques=("cellular automaton", "bit tricks", "cycle"),
    parameters=(Parameter("minutes", "Minutes that pass", {2: 200}, 0, 20_000),),
    growth=Growth("minutes", 5, 200, lambda minutes: {"minutes": minutes}),
    examples=(Example(5, {"minutes": 10}, "....# #..#. #..## ..#.. #...."),),
    long_run={"minutes": 20_000},
)
