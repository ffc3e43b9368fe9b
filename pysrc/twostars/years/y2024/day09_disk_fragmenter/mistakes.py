from twostars.spec import mistake

from .solution import Disk, blocks, file_moves


@mistake(part=1)
def ids_written_as_text(disk: Disk) -> int:
    """You get this if the disk is a string, where an ID of two digits or more takes several
    blocks. A block holds a whole ID."""
    written = "".join("." if file is None else str(file) for file in blocks(disk))
    full = written.replace(".", "")
    spare = reversed(full)
    packed = (next(spare) if mark == "." else mark for mark in written[: len(full)])
    return sum(place * int(digit) for place, digit in enumerate(packed))


@mistake(part=2)
def free_blocks_take_no_place(disk: Disk) -> int:
    """You get this if free blocks are dropped before the checksum. They keep their positions."""
    ids = [file for file in blocks(disk, file_moves(disk)) if file is not None]
    return sum(place * file for place, file in enumerate(ids))


@mistake(part=2)
def checksum_stops_at_a_gap(disk: Disk) -> int:
    """You get this if the checksum ends at the first free block, as it could in part 1."""
    ids = [*blocks(disk, file_moves(disk)), None]
    return sum(place * (file or 0) for place, file in enumerate(ids[: ids.index(None)]))
