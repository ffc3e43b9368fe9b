"""What the generators of inputs share. Each helper depends on its `rng` alone."""

from twostars.making.basics import lines, names, partition, retry
from twostars.making.graphs import acyclic, connected
from twostars.making.terrain import cave, maze, outline, scatter

__all__ = [
    "acyclic",
    "cave",
    "connected",
    "lines",
    "maze",
    "names",
    "outline",
    "partition",
    "retry",
    "scatter",
]
