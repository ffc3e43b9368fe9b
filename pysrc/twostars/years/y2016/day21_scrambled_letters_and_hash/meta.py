from twostars.spec import Approach, Example, Meta, Parameter, Shape, Size

META = Meta(
    title="Scrambled Letters and Hash",
    opening=r"(?i:(?:swap|move|reverse) (?:position|letter)|rotate (?:left|right|based) )",
    shape=Shape("100 operations", lines=(98, 102)),
    size=Size("operations", least=1, real=100, most=10_000),
    way=Approach(
        "undo",
        "Undo each operation",
        "O(operations)",
        "Goes through the list backwards, doing the opposite of each line.",
    ),
    techniques=("strings", "permutations", "simulation"),
    case="lower",
    parameters=(Parameter("letters", "Letters in the password", {1: 8}, 1, 26),),
    examples=(Example(8, {"letters": 5}),),
)
