from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Pipe Maze",
    opening=r"[.IOS\n]*[-|LJ7F][-|LJ7F.IOS]*\n[-|LJ7F.IOS]|[.\n]{80}",
    shape=Shape("a square of 140 rows of pipes", lines=(140, 140), width=(140, 140)),
    size=Size("rows", least=5, real=140, most=450),
    way=Approach(
        "scan",
        "Count crossings along each row",
        "O(loop × log loop)",
        "Along a row, each pipe of the loop that leads north swaps outside and inside.",
    ),
    techniques=("grid", "geometry", "flood fill"),
    case="upper",
)
