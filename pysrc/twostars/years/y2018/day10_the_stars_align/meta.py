from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="The Stars Align",
    opening=r"pos(?:ition)? ?=? ?< ?[-+]?\d+ ?, ?[-+]?\d+ ?>",
    shape=Shape("270 to 400 points of light", lines=(230, 480)),
    size=Size("letters", least=1, real=8, most=200),
    way=Approach(
        "bisection",
        "Bisecting time",
        "O(points × log seconds)",
        "Asks whether the sky is still shrinking at some second, and halves the range each time.",
    ),
    case="lower",
    limits=("There are at most 20,000 points, and their numbers have at most 30 digits.",),
)
