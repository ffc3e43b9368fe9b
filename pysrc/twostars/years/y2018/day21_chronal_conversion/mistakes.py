from twostars.errors import NoAnswer
from twostars.lib.cycles import until_repeat
from twostars.spec import mistake
from twostars.years.y2018.device.programs import Program

from .meta import VALUES
from .solution import hash_loop, hashes


@mistake(part=2)
def first_repeat(program: Program) -> int:
    """You get this if you take the first value that comes again. It halted the program earlier."""
    if not (loop := hash_loop(program)):
        raise NoAnswer("The program is not the usual hash.")
    values, _ = until_repeat(VALUES.over(hashes(*loop)))
    return values[-1]
