from twostars.spec import mistake

from .solution import part1


@mistake(part=1)
def last_elf_lost(elves: list[list[int]], *, top: int) -> int:
    """You get this if a sum is only closed at a blank line. None follows the last elf."""
    return part1([*elves[:-1], []], top=top)


@mistake(part=2)
def last_elf_not_ranked(elves: list[list[int]], *, top: int) -> int:
    """You get this if the last elf, whom no blank line follows, is never ranked."""
    return part1([*elves[:-1], []], top=top)


@mistake(part=2)
def leader_not_moved_down(elves: list[list[int]], *, top: int) -> int:
    """You get this if a new sum overwrites the one that it beats, which should move down."""
    leaders = [0] * top
    for load in map(sum, elves):
        if beaten := [place for place in range(top) if load > leaders[place]]:
            leaders[beaten[0]] = load
    return sum(leaders)
