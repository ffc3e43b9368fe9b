"""One machine's buttons. All its counters share one integer, a field of bits to each."""

from .meta import TRIES


class Panel:
    def __init__(self, buttons: list[list[int]], goal: list[int]):
        self.count = len(buttons)
        width = max(*goal, self.count).bit_length() + 1
        self.goal = sum(value << width * index for index, value in enumerate(goal))
        self.odd = sum(1 << width * index for index in range(len(goal)))  # each field's low bit
        self.signs = self.odd << width - 1  # and its top bit, which is set by going below zero
        self.rises = [sum(1 << width * index for index in button) for button in buttons]
        # Gaussian elimination modulo 2: a light, all that toggles with it, and by which buttons.
        self.pivots: list[tuple[int, int, int]] = []
        self.idle = [0]  # the sets of buttons that together toggle nothing
        for index, rise in enumerate(self.rises):
            rest, chosen = self._reduced(rise)
            chosen |= 1 << index
            if rest:
                self.pivots.append((rest & -rest, rest, chosen))
            else:
                self.idle += [chosen ^ other for other in self.idle]

    def toggling(self) -> list[int] | None:
        """The fewest presses that leave odd just those counters that are odd in the goal."""
        ways = self._ways(self.goal & self.odd)
        return self._counts([min(ways, key=int.bit_count)]) if ways else None

    def counting(self) -> list[int] | None:
        """The fewest presses that reach the goal, found from their lowest binary digit up."""
        odd, signs, half = self.odd, self.signs, self.count // 2
        low, high, mask = _sums(self.rises[:half]), _sums(self.rises[half:]), (1 << half) - 1
        known: dict[int, list[int]] = {}
        level: dict[int, tuple[int, tuple[int, ...]]] = {self.goal: (0, ())}
        digit = tries = 0
        while any(level):
            onward: dict[int, tuple[int, tuple[int, ...]]] = {}
            for left, (spent, digits) in level.items():
                if (ways := known.get(left & odd)) is None:
                    ways = known[left & odd] = self._ways(left & odd)
                tries += len(ways)
                if tries > TRIES.most:
                    raise TRIES.error()
                for chosen in ways:
                    rest = left - low[chosen & mask] - high[chosen >> half]
                    if not rest & signs:
                        rest >>= 1
                        cost = spent + (chosen.bit_count() << digit)
                        if rest not in onward or cost < onward[rest][0]:
                            onward[rest] = cost, (*digits, chosen)
            level = onward
            digit += 1
        return self._counts(list(level[0][1])) if level else None

    def _ways(self, lights: int) -> list[int]:
        """Every set of buttons that toggles just these lights."""
        rest, chosen = self._reduced(lights)
        return [] if rest else [chosen ^ idle for idle in self.idle]

    def _reduced(self, lights: int) -> tuple[int, int]:
        chosen = 0
        for light, toggled, buttons in self.pivots:
            if lights & light:
                lights ^= toggled
                chosen ^= buttons
        return lights, chosen

    def _counts(self, digits: list[int]) -> list[int]:
        return [
            sum((chosen >> button & 1) << digit for digit, chosen in enumerate(digits))
            for button in range(self.count)
        ]


def _sums(rises: list[int]) -> list[int]:
    """Of every subset, at the index that has its bits."""
    sums = [0]
    for rise in rises:
        sums += [total + rise for total in sums]
    return sums
