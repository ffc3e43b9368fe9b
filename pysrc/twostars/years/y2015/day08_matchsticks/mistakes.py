import re

from twostars.spec import mistake

from .solution import ESCAPE, part1, part2


@mistake(part=1)
def escapes_replaced_in_turn(literals: list[str]) -> int:
    r"""You get this if the escapes are replaced one kind after another. In “\\xbc” the backslash
    that is left begins no new escape."""
    plain = (literal[1:-1].replace("\\\\", "\\").replace('\\"', '"') for literal in literals)
    return sum(map(len, literals)) - sum(len(re.sub(r"\\x[0-9a-f]{2}", "?", s)) for s in plain)


@mistake(part=1)
def bytes_counted(literals: list[str]) -> int:
    r"""You get this if a string is measured in bytes of UTF-8, where “\x80” and above take two."""
    escapes = (escape for literal in literals for escape in ESCAPE.findall(literal))
    return part1(literals) - sum(int(escape[2:] or "0", 16) >= 0x80 for escape in escapes)


@mistake(part=2)
def new_quotes_forgotten(literals: list[str]) -> int:
    """You get this if the encoded string gets no new pair of quotes round it."""
    return part2(literals) - 2 * len(literals)
