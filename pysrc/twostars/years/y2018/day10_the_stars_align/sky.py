"""The sky at any second, and the second at which it is tightest."""

from twostars.lib.idioms import least
from twostars.lib.letters import picture

Star = tuple[int, ...]  # x, y, and the velocity along each


class Sky:
    def __init__(self, stars: list[Star]):
        self.stars = stars
        self._down = _outermost([(dy, y) for _, y, _, dy in stars])
        self._across = _outermost([(dx, x) for x, _, dx, _ in stars])

    def extent(self, second: int) -> tuple[int, int]:
        """The height and the width."""
        ys = [y + dy * second for dy, y in self._down]
        xs = [x + dx * second for dx, x in self._across]
        return max(ys) - min(ys) + 1, max(xs) - min(xs) + 1

    def tightest(self) -> int:
        """The first second at which it is lowest, and among those narrowest."""
        latest = 2 * max(self.extent(0))
        return least(0, latest, lambda second: self.extent(second + 1) >= self.extent(second))

    def rows(self, second: int) -> list[str]:
        return picture((x + dx * second, y + dy * second) for x, y, dx, dy in self.stars)


def _outermost(moves: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Of the stars with one speed, only the first and the last can be at the sky's edge."""
    moves = sorted(moves)
    return [*dict(moves).items(), *dict(reversed(moves)).items()]


def later(stars: list[Star], seconds: int) -> list[Star]:
    return [(x + dx * seconds, y + dy * seconds, dx, dy) for x, y, dx, dy in stars]
