from twostars.spec import Meta, Shape, Size

META = Meta(
    title="Experimental Emergency Teleportation",
    opening=r"pos ?= ?<",
    shape=Shape("1,000 nanobots", lines=(1_000, 1_000)),
    size=Size("nanobots", least=2, real=1_000, most=20_000),
    limits=(
        "There are at most 25,000 nanobots, and part 2 looks at no more than 300,000 regions of "
        "space. Real inputs need about ten."
    ),
)
