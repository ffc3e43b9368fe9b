from twostars.limits import Limit
from twostars.spec import Approach, Meta, Parameter, Shape, Size

WORK = Limit(10_000_000, "The octopuses, times the steps, come to at most {}.")


def _real(lines: list[str]) -> bool:
    """The example has a real input's size, so it is known by its first row."""
    return "5483143223" not in lines[:1] and not set("".join(lines)) - set("12345678")


META = Meta(
    title="Dumbo Octopus",
    opening=r"\d{2,}(?:\n\d+)*$",
    shape=Shape(
        "10 rows of 10 digits from 1 to 8, other than the example's",
        lines=(10, 10),
        width=(10, 10),
        test=_real,
        near=lambda lines: 1 < len(lines) < 30,
    ),
    size=Size("rows", least=10, real=10, most=10),
    way=Approach(
        "cascade",
        "Follow the flashes",
        "O(cells × steps)",
        "Queues each octopus as it flashes, and raises only its neighbours.",
    ),
    techniques=("grid", "simulation", "cellular automaton"),
    parameters=(Parameter("steps", "Steps to count flashes for", {1: 100}, 0, 100_000),),
    limits=(WORK,),
)
