from twostars.spec import Approach, Example, Growth, Meta, Parameter, Shape, Size

META = Meta(
    title="Dirac Dice",
    opening=r"(?i:player ?\d starting)",
    shape=Shape("two starting positions", lines=(2, 2), width=(29, 30)),
    size=Size("players", least=2, real=2, most=2),
    way=Approach(
        "apart",
        "Each player alone",
        "O(goal²)",
        "Counts each player's ways to finish on each turn, and multiplies by the other's not to.",
    ),
    techniques=("dynamic programming", "counting", "simulation"),
    parameters=(
        Parameter("goal", "Winning score in practice", {1: 1_000}, 1, 100_000),
        Parameter("dirac_goal", "Winning score with the Dirac die", {2: 21}, 1, 100),
    ),
    growth=Growth("points to win", 4, 21, lambda goal: {"dirac_goal": goal}),
    examples=(Example(2, {}, "Player 1 starting position: 4 Player 2 starting position: 8"),),
)
