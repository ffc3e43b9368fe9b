from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

DEPTH = Limit(100, "Arrays and objects are nested at most {} deep.")


def _has_keys(lines: list[str]) -> bool:
    return any('":' in line or '" :' in line for line in lines)


META = Meta(
    title="JSAbacusFramework.io",
    opening=r'\[\s*[-\d"\[\]{tfn]|\{\s*["}]',
    shape=Shape(
        "one long line of JSON",
        lines=(1, 1),
        width=(15_000, 70_000),
        test=_has_keys,
        near=_has_keys,
    ),
    size=Size("values", least=2, real=4_500, most=200_000),
    way=Approach(
        "walk", "Walk the document", "O(n)", "Visits each array and object, and adds its numbers."
    ),
    techniques=("parsing", "tree", "depth-first search"),
    limits=(DEPTH,),
)
