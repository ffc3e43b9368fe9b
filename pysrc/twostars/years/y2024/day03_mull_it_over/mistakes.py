import re

from twostars.spec import mistake

from .solution import part1, part2


@mistake(part=2)
def each_line_starts_enabled(memory: str) -> int:
    """You get this if products are switched back on at the start of each line. The lines are all
    one program."""
    return sum(map(part2, memory.split("\n")))


@mistake(part=2)
def last_stretch_stays_on(memory: str) -> int:
    """You get this if the text from each “don't()” to the next “do()” is cut out, which misses a
    last “don't()” that no “do()” follows."""
    head, switch, tail = memory.rpartition("do()")
    return part1(re.sub(r"(?s)don't\(\).*?do\(\)", " ", head + switch) + tail)
