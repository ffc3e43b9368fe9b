from tests.support import Trial
from twostars.years.y2024.day03_mull_it_over.meta import META


def scanned(memory, switches):
    total = 0
    for at in range(len(memory)):
        numbers = memory[at + 4 : at + 13].partition(")")[0].split(",")
        sound = len(numbers) == 2 and all(n.isdigit() and len(n) <= 3 for n in numbers)
        off = switches and memory.rfind("don't()", 0, at) > memory.rfind("do()", 0, at)
        if memory.startswith("mul(", at) and sound and not off:
            total += int(numbers[0]) * int(numbers[1])
    return total


TRIAL = Trial(part1=lambda memory: scanned(memory, False), part2=lambda m: scanned(m, True))


def test_an_instruction_cut_by_wrapping_is_announced():
    assert "wrapped" in META.notice(["mul(2,3)mul(4", ",5)"])
    assert META.notice(["mul(2,3)", "mul(4,5)"]) is None
