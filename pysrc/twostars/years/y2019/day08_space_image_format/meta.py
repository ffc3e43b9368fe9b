from twostars.spec import Approach, Meta, Parameter, Shape, Size


def _only_pixels(lines: list[str]) -> bool:
    return set("".join(lines)) <= set("012")


META = Meta(
    title="Space Image Format",
    opening=r"\d{12,}$",
    shape=Shape(
        "one line of 15,000 digits from 0 to 2",
        lines=(1, 1),
        width=(15_000, 15_000),
        test=_only_pixels,
        near=_only_pixels,
    ),
    size=Size("layers", least=1, real=100, most=2_000),
    way=Approach(
        "slices",
        "Slice by layer and by pixel",
        "O(n)",
        "A layer is a run of the digits, and a pixel's stack is every 150th of them.",
    ),
    techniques=("strings", "reading letters"),
    parameters=(
        Parameter("width", "Pixels across", {1: 25, 2: 25}, 1, 1_000),
        Parameter("height", "Pixels down", {1: 6, 2: 6}, 1, 1_000),
    ),
)
