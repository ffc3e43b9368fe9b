from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Warehouse Woes",
    opening=r"###+\n(?:#[#.]*\n)*(?:#[#.]*[O@o]|#[#.]*$)",
    shape=Shape(
        "a map of 50 rows, then 20,000 moves",
        lines=(51, 320),
        test=lambda lines: len(lines[0]) == 50 and sum(map(len, lines[50:])) == 20_000,
    ),
    size=Size("rows", least=5, real=50, most=500),
    way=Approach(
        "gather-then-push",
        "Gather, then push",
        "O(moves × boxes pushed)",
        "Collects all that a move would shift, and shifts it only if none of it meets a wall.",
    ),
    techniques=("grid", "simulation", "breadth-first search"),
)
