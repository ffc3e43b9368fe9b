from twostars.spec import Meta, Shape, Size

META = Meta(
    title="No Matter How You Slice It",
    opening=r"#? ?\d+ ?@",
    shape=Shape("1,200 to 1,450 claims", lines=(1_100, 1_600)),
    size=Size("claims", least=3, real=1_300, most=20_000),
    limits="The claims' edges may cut the fabric into at most 400,000,000 pieces.",
)
