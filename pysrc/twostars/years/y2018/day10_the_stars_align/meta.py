from twostars.spec import Meta, Shape, Size

META = Meta(
    title="The Stars Align",
    opening=r"pos(?:ition)? ?=? ?< ?[-+]?\d+ ?, ?[-+]?\d+ ?>",
    shape=Shape("270 to 400 points of light", lines=(230, 480)),
    size=Size("letters", least=1, real=8, most=200),
    limits="There are at most 20,000 points, and their numbers have at most 30 digits.",
)
