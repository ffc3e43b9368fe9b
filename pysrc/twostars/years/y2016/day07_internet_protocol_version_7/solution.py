"""Internet Protocol Version 7: an address is two strings, outside its brackets and inside."""

import re

from twostars.text import Text

ABBA = re.compile(r"(\w)(\w)\2\1(?<!\2)")
ABA = re.compile(r"(\w)(?=(\w)\1(?<!\2))")  # takes one letter only, so that finds can overlap


def parse(text: Text) -> list[str]:
    text.records(r"[a-z]*+(?:\[[a-z]++\][a-z]*+)*+", "letters, some of them within [ and ]")
    return text.lines


def part1(addresses: list[str]) -> int:
    return sum(map(supports_tls, addresses))


def part2(addresses: list[str]) -> int:
    return sum(shared_pair(address) is not None for address in addresses)


def sides(address: str) -> tuple[str, str]:
    """The pieces outside and those inside, parted by spaces."""
    pieces = address.replace("]", "[").split("[")
    return " ".join(pieces[::2]), " ".join(pieces[1::2])


def supports_tls(address: str) -> bool:
    outside, inside = sides(address)
    return bool(ABBA.search(outside)) and not ABBA.search(inside)


def shared_pair(address: str) -> tuple[str, str] | None:
    """Letters a and b with aba outside and bab inside."""
    outside, inside = sides(address)
    for b, a in dict.fromkeys(ABA.findall(inside)):
        if a + b + a in outside:
            return a, b
    return None
