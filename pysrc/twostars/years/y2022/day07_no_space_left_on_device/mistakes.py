from collections import Counter

from twostars.spec import mistake

from .solution import Directory, sizes


@mistake(part=1)
def known_by_name_alone(disk: list[Directory], *, small: int) -> int:
    """You get this if directories with the same name are taken for one. Names repeat."""
    totals: Counter[str] = Counter()
    for directory, size in zip(disk, sizes(disk)):
        totals[directory.name] += size
    return sum(size for size in totals.values() if size <= small)


@mistake(part=1)
def own_files_only(disk: list[Directory], *, small: int) -> int:
    """You get this if a directory's size leaves out the directories within it."""
    own = (sum(directory.files.values()) for directory in disk)
    return sum(size for size in own if size <= small)


@mistake(part=2)
def free_space_ignored(disk: list[Directory], *, capacity: int, needed: int) -> int:
    """You get this if the directory must give all the space needed. Some is free already."""
    return min((size for size in sizes(disk) if size >= needed), default=0)
