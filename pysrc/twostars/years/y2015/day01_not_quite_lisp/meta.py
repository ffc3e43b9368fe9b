from twostars.spec import Approach, Meta, Shape, Size

META = Meta(
    title="Not Quite Lisp",
    opening=r"[()]+(?:\n|$)",
    shape=Shape("one line of 7,000 brackets", lines=(1, 1), width=(7_000, 7_000)),
    size=Size("brackets", least=3, real=7_000, most=1_000_000),
    way=Approach("running-sum", "A running sum", "O(n)", "Adds 1 or −1 for each bracket."),
    techniques=("prefix sums",),
)
