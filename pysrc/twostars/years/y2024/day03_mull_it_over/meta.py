import re

from twostars.spec import Approach, Meta, Shape, Size

INSTRUCTION = re.compile(r"mul\(([0-9]{1,3}),([0-9]{1,3})\)|do\(\)|don't\(\)")


def _cut_instructions(lines: list[str]) -> str | None:
    if len(INSTRUCTION.findall("".join(lines))) == len(INSTRUCTION.findall("\n".join(lines))):
        return None
    return (
        "A line ends in the middle of an instruction, which is therefore not counted. If the text "
        "was wrapped in copying, paste it again."
    )


META = Meta(
    title="Mull It Over",
    opening=r"[\s\S]*mul\(",
    shape=Shape("six lines of some 3,000 characters", lines=(6, 6), width=(2_500, 4_200)),
    size=Size("products", least=2, real=700, most=50_000),
    way=Approach(
        "one-pattern",
        "One regular expression",
        "O(n)",
        "Finds all three kinds of instruction in one pass, and so in their order.",
    ),
    techniques=("parsing", "strings"),
    notice=_cut_instructions,
)
