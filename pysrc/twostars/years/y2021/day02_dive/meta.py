from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Dive!",
    opening=r"(?i:forward|down|up) +\d",
    shape=Shape("1,000 commands", lines=(1_000, 1_000), width=(9, 9)),
    size=Size("commands", least=2, real=1_000, most=20_000),
    way=Approach("steer", "Follow the commands", "O(n)", "Keeps the position, aim and depth."),
    techniques=("simulation",),
)
