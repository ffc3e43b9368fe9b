"""High-Entropy Passphrases: with its letters sorted, an anagram is just a repeated word."""

from twostars.text import Text

Phrase = list[str]


def parse(text: Text) -> list[Phrase]:
    return [line.split() for [line] in text.records("([a-z ]+)", "words of small letters")]


def part1(phrases: list[Phrase]) -> int:
    return sum(map(all_differ, phrases))


def part2(phrases: list[Phrase]) -> int:
    return sum(all_differ(list(map(letters, phrase))) for phrase in phrases)


def all_differ(words: Phrase) -> bool:
    return len(set(words)) == len(words)


def letters(word: str) -> str:
    return "".join(sorted(word))
