"""A tour that lists each directory once and does not climb back at its end. Names repeat."""

from random import Random

from twostars.making import lines, names, partition

from .solution import Directory, sizes


def generate(rng: Random, size: int, rare: bool) -> str:
    common = names(rng, 3, 5)
    children: list[list[int]] = [[] for _ in range(size)]
    for node in range(1, size):
        children[rng.randrange(node // 4, node)].append(node)
    small = [not below and rng.random() < 0.35 for below in children]
    counts = [
        1 if small[node] else rng.randint(0 if node and below else 1, 3)
        for node, below in enumerate(children)
    ]
    total = rng.randint(41_000_000, 48_000_000) if size < 500 else 41_000_000
    large = partition(rng, total, sum(counts) - sum(small))
    log, waiting = [], [(0, "/")]
    while waiting:
        node, name = waiting.pop()
        log.append(f"$ cd {name}")
        if name == "..":
            continue
        count = len(children[node]) + counts[node]
        fresh = names(rng, count, rng.randint(3, 8), but=[*common, "dir"])
        chosen = rng.sample(common + fresh, count)
        below = sorted(zip(chosen, children[node]))
        entries = {name: "dir" for name, _ in below}
        for name in chosen[len(below) :]:
            weight = rng.randint(1_000, 100_000) if small[node] else large.pop()
            entries[name + rng.choice(["", f".{rng.choice(common)[:3]}"])] = str(weight)
        listing = ["$ ls", *(f"{entries[name]} {name}" for name in sorted(entries))]
        log += listing * (2 if rare else 1)
        for name, child in reversed(below):
            waiting += [(node, ".."), (child, name)]
    while log[-1] == "$ cd ..":
        log.pop()
    return lines(log)


def rarity(disk: list[Directory]) -> str | None:
    if any((directory.entered, directory.listed) != (1, 1) for directory in disk):
        return "a directory that is not entered and listed exactly once"
    totals = sizes(disk)
    if not all(totals):
        return "an empty directory"
    return None if 40_000_000 < totals[0] < 70_000_000 else "a disk that has room, or is overfull"
