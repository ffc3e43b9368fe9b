"""The knot hash by turning a list, for the oracles of days 10 and 14."""

from functools import reduce


def knot(size, lengths):
    marks, turned = list(range(size)), 0
    for skip, length in enumerate(lengths):
        marks[:length] = marks[:length][::-1]
        move = (length + skip) % size
        marks, turned = marks[move:] + marks[:move], (turned + move) % size
    return marks[-turned:] + marks[:-turned]


def knot_hash(text):
    marks = knot(256, [*map(ord, text), 17, 31, 73, 47, 23] * 64)
    return "".join(f"{reduce(int.__xor__, marks[at : at + 16]):02x}" for at in range(0, 256, 16))
