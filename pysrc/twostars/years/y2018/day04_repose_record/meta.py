from twostars.spec import Meta, Shape, Size

META = Meta(
    title="Repose Record",
    opening=r"\[? ?\d{4}-\d\d-\d\d \d",
    shape=Shape("about 1,000 records", lines=(800, 1_400)),
    size=Size("shifts", least=2, real=265, most=10_000),
)
