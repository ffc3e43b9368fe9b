from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

DIAGRAM = "#############\n#...........#\n###{}#{}#{}#{}###\n  #{}#{}#{}#{}#\n  #########\n"

META = Meta(
    title="Amphipod",
    opening=r"#{13}\n#\.{11}#\n###[A-D]",
    shape=Shape("a burrow of five rows", lines=(5, 5), width=(13, 13)),
    size=Size("shuffled amphipods", least=4, real=8, most=8),
    way=Approach(
        "detours",
        "Pay only for detours",
        "O(states × log states)",
        "Searches by the energy that is wasted, and sends an amphipod home as soon as it can go.",
        kernel=True,
    ),
    techniques=("A*", "Dijkstra", "bit tricks"),
    parameters=(Parameter("unfolded", "Rows hidden in the fold", {2: 2}, 0, 2),),
    case="upper",
    examples=(Example(5, {}, " ".join(DIAGRAM.format(*"BCBDADCA").split())),),
)
