from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

TILES = Limit(1_000_000, "The maze has at most {} tiles.")

META = Meta(
    title="Reindeer Maze",
    opening=r"###+\n#[#.SE]+(?:\n[#.SE]+)*$",
    shape=Shape(
        "a square of some 141 rows, with S and E in opposite corners",
        lines=(135, 145),
        width=(135, 145),
        test=lambda lines: len(lines) > 2 and lines[-2][:2] == "#S" and lines[1][-2:] == "E#",
    ),
    size=Size("rows", least=7, real=141, most=701),
    way=Approach(
        "walk-back",
        "Search once, then walk back",
        "O(tiles log tiles)",
        "Scores every tile and facing, then follows from the end each move that fits the scores.",
        kernel=True,
    ),
    techniques=("grid", "Dijkstra"),
    limits=(TILES,),
)
