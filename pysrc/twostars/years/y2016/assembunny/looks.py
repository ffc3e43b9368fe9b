"""How the three days' programs are told apart, and what the machine refuses."""

from twostars.limits import Limit
from twostars.spec import Shape

LINES = Limit(500, "A program has at most {} instructions.")
STEPS = Limit(10_000_000, "One part takes at most {} steps, and a recognised loop counts as one.")
BITS = Limit(10_000, "A register holds at most {} bits.")
UNAIDED = Limit(20_000_000_000, "With no loop recognised, a run takes at most {} instructions.")
LIMITS = LINES, STEPS, BITS

OPENING = r"(?:cpy|inc|dec|jnz|tgl|out)\s+(?:[a-d]\b|[-+]?\d)"


def shape(length: int, newest: str) -> Shape:
    """For the day whose programs have this instruction, and none of a later day's."""

    def near(lines: list[str]) -> bool:
        used = {line[:3].lower() for line in lines}
        return next((name for name in ("out", "tgl") if name in used), "jnz") == newest

    return Shape(
        f"{length} instructions, “{newest}” among them",
        lines=(length, length),
        test=near,
        near=near,
    )
