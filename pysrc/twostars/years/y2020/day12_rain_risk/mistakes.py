from twostars.spec import mistake

from .solution import Instruction, part1, part2


@mistake(part=1)
def ship_turns_a_quarter(instructions: list[Instruction]) -> int:
    """You get this if every turn of the ship is taken to be 90 degrees."""
    return part1([(action, 90 if action in "LR" else value) for action, value in instructions])


@mistake(part=2)
def left_for_right(instructions: list[Instruction], **waypoint: int) -> int:
    """You get this if the waypoint turns right when it should turn left, and the other way."""
    return part2([(action, -n if action in "LR" else n) for action, n in instructions], **waypoint)
