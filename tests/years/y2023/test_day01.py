from tests.support import Trial


def total(lines, words):
    names = [*enumerate("0123456789"), *enumerate(words.split(), 1)]
    found = [
        [value for at in range(len(line)) for value, name in names if line.startswith(name, at)]
        for line in lines
    ]
    return sum(10 * digits[0] + digits[-1] for digits in found)


TRIAL = Trial(
    part1=lambda lines: total(lines, ""),
    part2=lambda lines: total(lines, "one two three four five six seven eight nine"),
)
