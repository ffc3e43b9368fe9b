from twostars.spec import Approach, Meta, Parameter, Shape, Size

META = Meta(
    title="Immune System Simulator 20XX",
    opening=r"(?:immune ?system|infection) ?:?\s\d",
    shape=Shape("two armies of 10 groups each", lines=(22, 22)),
    size=Size("groups in each army", least=1, real=10, most=100),
    way=Approach(
        "kept-targets",
        "Keep the targets",
        "O(boosts × rounds × groups), mostly",
        "Chooses again only when the order of power changes, and skips boosts that change nothing.",
        kernel=True,
    ),
    case="lower",
    parameters=(Parameter("boost", "Extra damage for the immune system", {1: 0}, 0, 10**9),),
    limits=(
        "There are at most 1,000 groups. Fighting is stopped after about a billion attacks, or ten "
        "million if the numbers pass 64 bits. Groups with equal initiatives are tried in every "
        "order, of which there may be 1,024.",
    ),
)
