import twostars
from tests.support import Trial


def totals(disk):
    def size(directory):
        below = sum(size(disk[child]) for child in directory.children.values())
        return below + sum(directory.files.values())

    return [size(directory) for directory in disk]


def smallest_to_delete(disk, capacity, needed):
    used = max(totals(disk))
    return min(size for size in totals(disk) if capacity - (used - size) >= needed)


TRIAL = Trial(lambda disk, small: sum(s for s in totals(disk) if s <= small), smallest_to_delete)


def test_a_very_deep_tree():
    assert twostars.solve("2022/7", 1, "$ cd /\n" + "$ cd a\n" * 3_000 + "$ ls\n2 x\n") == "6002"
