from twostars.spec import mistake

from .solution import Layer, part2


@mistake(part=1)
def scanner_jumps_back(layers: list[Layer]) -> int:
    """You get this if a scanner jumps from the bottom to the top. It walks back up."""
    return sum(depth * reach for depth, reach in layers if depth % reach == 0)


@mistake(part=1)
def scanner_rests_at_the_ends(layers: list[Layer]) -> int:
    """You get this if a scanner's round trip is twice its range. It never stands still."""
    return sum(depth * reach for depth, reach in layers if depth % (2 * reach) == 0)


@mistake(part=2)
def severity_of_zero(layers: list[Layer]) -> int:
    """You get this if you look for a severity of 0. Being caught at depth 0 has that too."""
    return part2([layer for layer in layers if layer.depth])
