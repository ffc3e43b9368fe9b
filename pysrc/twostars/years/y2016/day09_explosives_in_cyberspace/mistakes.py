from twostars.spec import mistake

from .solution import MARKER, outermost, read


@mistake(part=1)
def markers_counted(file: str) -> int:
    """You get this if a marker's own characters stay in the file once it has been expanded."""
    return len(file) + sum(m.gain + m.end - m.start for m in outermost(file))


@mistake(part=1)
def data_kept_as_well(file: str) -> int:
    """You get this if you add the copies and then read their data again. Skip past it."""
    return len(file) + sum(marker.gain + marker.reach - marker.end for marker in outermost(file))


@mistake(part=1)
def inner_markers_obeyed(file: str) -> int:
    """You get this if every marker is obeyed once. One within another's data is plain text."""
    return len(file) + sum(read(found).gain for found in MARKER.finditer(file))
