"""The cluster, and how its listing is read."""

from typing import NamedTuple

from twostars.errors import InputError
from twostars.lib.points import Point
from twostars.text import Text

FORM = (
    "/dev/grid/node-x{x:natural}-y{y:natural} {size:natural}T {used:natural}T {avail:natural}T"
    " {_use:natural}%"
)


class Node(NamedTuple):
    size: int
    used: int

    @property
    def free(self) -> int:
        return self.size - self.used


Cluster = dict[Point, Node]


def read(text: Text) -> Cluster:
    """The command and the heading above the nodes may be there or not."""
    if text.lines[0].endswith("df -h") and len(text) > 1:
        text = text[1:]
    if text.lines[0].startswith("filesystem") and len(text) > 1:
        text = text[1:]
    rows = text.each(FORM)
    text.check(rows, lambda row: row[2] == row[3] + row[4], "Used and Avail to add up to Size")
    text.distinct((f"x{x}-y{y}" for x, y, *_ in rows), "The node")
    cluster = {Point(x, y): Node(size, used) for x, y, size, used, _ in rows}
    right, bottom = map(max, zip(*cluster))
    for index in range((right + 1) * (bottom + 1)):
        x, y = divmod(index, bottom + 1)
        if (x, y) not in cluster:
            raise InputError(f"The node x{x}-y{y} is missing. Was the paste cut off?")
    return cluster
