"""The droplet in slices, as a scanner would show it."""

from twostars.frames import Legend, Panel, Trace
from twostars.frames.ledgers import Verdict, tally
from twostars.frames.views import chart
from twostars.lib.bitboard import to_rows
from twostars.lib.grids import Grid
from twostars.words import plural

from .solution import Cube, boxed

LEGEND: Legend = {".": ("air", "empty"), "#": ("lava", "solid")}
STEAMED: Legend = {**LEGEND, "s": ("steam", "dim"), ".": ("trapped air", "hot")}


def trace(cubes: list[Cube], part: int) -> Trace:
    box = boxed(cubes)
    touching, what = (box.air, "air") if part == 1 else (box.steam(), "steam")
    whole = (1 << box.layer) - 1

    def cut(z: int) -> Verdict:
        def picture() -> Panel:
            boards = {"#": box.lava} | ({"s": touching} if part == 2 else {})
            layers = {mark: board >> z * box.layer & whole for mark, board in boards.items()}
            rows = to_rows(layers, box.row, box.layer // box.row, box.row)
            return chart(f"Slice {z:,}", Grid(rows), LEGEND if part == 1 else STEAMED)[0]

        lava = box.lava & whole << z * box.layer
        faces, size = box.faces(lava, touching), lava.bit_count()
        caption = f"Slice {z:,} has {plural(size, 'cube')}, with {faces:,} faces to the {what}."
        return Verdict(faces, caption, [size, faces], picture)

    slices = range(1, box.lava.bit_length() // box.layer + 1)
    return tally(slices, cut, ["Cubes", "Faces"], lambda n: f"The {what} touches {n:,} faces.")
