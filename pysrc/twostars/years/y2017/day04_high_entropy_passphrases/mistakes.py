from itertools import pairwise

from twostars.spec import mistake

from .solution import Phrase, all_differ, letters


@mistake(part=1)
def neighbours_only(phrases: list[Phrase]) -> int:
    """You get this if a word is compared only with the next one."""
    return sum(all(word != after for word, after in pairwise(phrase)) for phrase in phrases)


@mistake(part=2)
def letters_as_a_set(phrases: list[Phrase]) -> int:
    """You get this if you ask which letters a word has, but not how many of each."""
    return sum(all_differ([letters("".join(set(word))) for word in phrase]) for phrase in phrases)
