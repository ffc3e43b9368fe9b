from twostars.spec import Approach

from .jumping import jump_out, one_by_one


def every_jump(offsets: list[int]) -> int:
    return jump_out(offsets, 3, one_by_one)


APPROACHES = (
    Approach(
        "every-jump",
        "Make every jump",
        "O(jumps)",
        "Reads an offset, changes it and moves on. Each jump must wait for the one before.",
        part2=every_jump,
        kernel=True,
    ),
)
