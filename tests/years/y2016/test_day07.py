from tests.support import Trial


def palindromes(address, length):
    found, inside = (set(), set()), False
    for at, character in enumerate(address):
        inside = character == "[" or (inside and character != "]")
        word = address[at : at + length]
        if len(word) == length and word.isalpha() and word == word[::-1] and word[0] != word[1]:
            found[inside].add(word[:2])
    return found


def tls(address):
    outside, inside = palindromes(address, 4)
    return bool(outside) and not inside


def ssl(address):
    outside, inside = palindromes(address, 3)
    return any(pair[::-1] in inside for pair in outside)


TRIAL = Trial(lambda rows: sum(map(tls, rows)), lambda rows: sum(map(ssl, rows)), sizes=[1, 9, 60])
