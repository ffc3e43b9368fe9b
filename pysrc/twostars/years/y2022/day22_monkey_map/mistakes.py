from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Notes, part1, password, poses, wrap_of


@mistake(part=1)
def last_move_dropped(notes: Notes) -> int:
    """You get this if the path is read in pairs of number and turn, which loses its last number."""
    return part1(notes._replace(path=notes.path[:-1]))


@mistake(part=2)
def facing_kept_over_an_edge(notes: Notes) -> int:
    """You get this if crossing an edge of the cube moves you, but leaves your facing as it was."""
    wrap = wrap_of(notes, 2)
    pose = last(poses(notes, lambda cell, facing: (wrap(cell, facing)[0], facing)))
    return password(notes.board, pose)
