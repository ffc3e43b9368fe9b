"""The endless grid, as square tiles that are handed out when the carrier first enters them."""

from twostars.errors import TooLarge
from twostars.kernel import U8, Memory, kernel
from twostars.kernel.table import Table, enter

from .meta import TILES

CLEAN, WEAKENED, INFECTED, FLAGGED = range(4)  # each turns right once more than the one before
SIDE, AREA = 64, 64 * 64
FAR = 2**31  # the map's middle, so that no coordinate is negative
MASK = 2**32 - 1


class Cluster:
    def __init__(self, memory: Memory, rows: list[str], bursts: int, evolved: bool):
        width, height = len(rows[0]), len(rows)
        mapped = (width // SIDE + 2) * (height // SIDE + 2)
        TILES.check(mapped)
        room = min(TILES.most, mapped + 4 * (bursts // SIDE + 1))
        self.tiles, self.nodes = Table.empty(memory, room), memory.zeros(U8, room * AREA)
        _copy(self.tiles, self.nodes, memory.array(U8, "".join(rows).encode()), width, height)
        self.x = self.y = FAR
        self.heading = self.infections = 0
        self._change = 1 if evolved else 2

    def run(self, bursts: int) -> None:
        try:
            self.x, self.y, self.heading, caused = _work(
                self.tiles, self.nodes, self.x, self.y, self.heading, self._change, bursts
            )
        except TooLarge:
            raise TILES.error() from None
        self.infections += caused

    def snapshot(self) -> dict[tuple[int, int], bytes]:
        """The nodes of each tile, by its column and row."""
        count = self.tiles.size[0]
        nodes = self.nodes[: count * AREA].tobytes()
        keys = enumerate(self.tiles.keys[:count])
        return {divmod(key, 2**26): nodes[n * AREA : (n + 1) * AREA] for n, key in keys}


@kernel
def _tile(tiles: Table, x: int, y: int) -> int:
    return enter(tiles, x // SIDE << 26 | y // SIDE) * AREA


@kernel
def _copy(tiles: Table, nodes: U8, marks: U8, width: int, height: int) -> None:
    for index in range(len(marks)):
        x, y = FAR + index % width - width // 2, FAR + index // width - height // 2
        at = _tile(tiles, x, y) + y % SIDE * SIDE + x % SIDE
        nodes[at] = INFECTED if marks[index] == ord("#") else CLEAN


@kernel
def _work(
    tiles: Table, nodes: U8, x: int, y: int, heading: int, change: int, bursts: int
) -> tuple[int, int, int, int]:
    """Headings count clockwise from north. A nibble of each constant is a step, plus 1."""
    caused = 0
    while bursts:
        tile, u, v = _tile(tiles, x, y) & MASK, x % SIDE, y % SIDE
        while bursts and (u | v) & -SIDE == 0:
            at = (tile + v * SIDE + u) & MASK
            state = nodes[at]
            nodes[at] = after = (state + change) & 3
            caused += after == INFECTED
            heading = (heading - 1 + state) & 3
            u = (u - 1 + (0x0121 >> 4 * heading & 3)) & MASK
            v = (v - 1 + (0x1210 >> 4 * heading & 3)) & MASK
            bursts -= 1
        x, y = (x - x % SIDE + u) & MASK, (y - y % SIDE + v) & MASK
    return x, y, heading, caused
