from twostars.limits import Limit
from twostars.spec import Approach, Meta, Shape, Size

BITS = Limit(1_000, "A number has at most {} bits.")

META = Meta(
    title="Binary Diagnostic",
    opening=r"[01]+(?:\n[01]+)*$",
    shape=Shape("1,000 numbers of 12 bits", lines=(1_000, 1_000), width=(12, 12)),
    size=Size("numbers", least=3, real=1_000, most=4_000),
    way=Approach("sieve", "Count and sieve", "O(n × bits)", "Counts the ones, a column at a time."),
    techniques=("counting", "bit tricks"),
    limits=(BITS,),
)
