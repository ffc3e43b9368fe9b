from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

LETTERS = Limit(60_000_000, "The molecules that are kept have at most {} letters in all.")
MOLECULES = Limit(100_000, "Undoing replacements in every order visits at most {} molecules.")
JOINS = Limit(50_000_000, "Parsing the molecule joins at most {} pairs of pieces.")

META = Meta(
    title="Medicine for Rudolph",
    opening=r"[A-Za-z]\w*\s*=>\s*\w+(?:\n|$)",
    shape=Shape("43 replacements and a long molecule", lines=(41, 47), width=(300, 700)),
    size=Size("elements", least=2, real=285, most=3_000),
    way=Approach(
        "one-reduction",
        "Reduce from the right",
        "O(n), else O(n³)",
        "Where the rules make all ways equally long, any one will do. Otherwise it parses.",
    ),
    techniques=("grammar", "parsing", "greedy", "dynamic programming"),
    limits=(LETTERS, MOLECULES, JOINS),
)
