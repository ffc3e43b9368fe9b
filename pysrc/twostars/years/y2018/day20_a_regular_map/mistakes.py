from twostars.spec import mistake

from .solution import part2


@mistake(part=1)
def longest_route(regex: str) -> int:
    """You get this if you measure the longest route, though a detour comes back on itself."""
    groups, length = [(0, 0)], 0  # where each starts, and its longest branch so far
    for character in regex:
        if character == "(":
            groups.append((length, 0))
        elif character == "|":
            start, longest = groups.pop()
            groups.append((start, max(longest, length)))
            length = start
        elif character == ")":
            length = max(length, groups.pop()[1])
        else:
            length += 1
    return max(length, groups[0][1])


@mistake(part=2)
def strictly_further(regex: str, *, min_doors: int) -> int:
    """You get this if the rooms that are exactly 1,000 doors away are left out."""
    return part2(regex, min_doors=min_doors + 1)
