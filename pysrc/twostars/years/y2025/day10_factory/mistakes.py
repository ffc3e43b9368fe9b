from twostars.spec import mistake

from .solution import Machine, part1


@mistake(part=1)
def lights_read_as_a_binary_number(machines: list[Machine]) -> int:
    """You get this if the lights are read with light 0 as the highest bit, but the buttons not."""
    return part1([machine._replace(lights=machine.lights[::-1]) for machine in machines])
