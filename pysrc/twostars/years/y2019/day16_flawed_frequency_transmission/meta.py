from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

DIGITS = Limit(20_000_000, "The signal has at most {} digits from the offset on.")
WORK = Limit(6_000_000_000, "All phases together add up at most {} runs of digits.")
PRODUCTS = Limit(1_000_000_000, "Applying the pattern digit by digit takes at most {} products.")

META = Meta(
    title="Flawed Frequency Transmission",
    opening=r"\d{8,}$",
    shape=Shape(
        "one line of 650 digits",
        lines=(1, 1),
        width=(650, 650),
        near=lambda lines: len(lines[0]) < 2_000 and len(set(lines[0])) > 4,
    ),
    size=Size("digits", least=8, real=650, most=1_900),
    way=Approach(
        "binomials",
        "Prefix sums, and binomials",
        "O(phases × n log n); O(n) past the middle",
        "Adds whole runs of the pattern at once, and leaps over all phases in the second half.",
        kernel=True,
    ),
    techniques=("prefix sums", "modular arithmetic", "Chinese remainder theorem"),
    parameters=(
        Parameter("phases", "Phases of the transform", {1: 100, 2: 100}, 0, 10_000),
        Parameter("repeats", "Times that the signal is repeated", {2: 10_000}, 1, 1_000_000),
    ),
    limits=(DIGITS, WORK, PRODUCTS),
)
