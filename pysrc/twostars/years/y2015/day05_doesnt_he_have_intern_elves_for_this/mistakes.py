from itertools import pairwise

from twostars.spec import mistake

from .solution import BANNED, DOUBLE, SANDWICH, TWICE, Rule, nice


@mistake(part=1)
def different_vowels(strings: list[str]) -> int:
    """You get this if the three vowels must differ. The same vowel three times is enough."""
    return sum(len(set(string) & set("aeiou")) >= 3 for string in nice(strings, DOUBLE, BANNED))


@mistake(part=2)
def pairs_may_overlap(strings: list[str]) -> int:
    """You get this if “aaa” counts as a pair that comes twice. The two may not share a letter."""
    return len(nice(strings, SANDWICH, Rule("", r"(?=(..)).+\1")))


@mistake(part=2)
def four_alike_missed(strings: list[str]) -> int:
    """You get this if “aaaa” is thrown out as an overlap. Its first and last pairs do not meet."""
    return len(nice(strings, SANDWICH, Rule("", r"((.)(?!\2).).*\1|((.)\4)\4*+.+\3")))


@mistake(part=2)
def pairs_kept_between_strings(strings: list[str]) -> int:
    """You get this if the pairs of one string are still remembered when the next is judged."""
    seen: set[tuple[str, str]] = set()
    count = 0
    for string in strings:
        pairs = set(pairwise(string))
        count += bool(nice([string], SANDWICH) and (pairs & seen or nice([string], TWICE)))
        seen |= pairs
    return count
