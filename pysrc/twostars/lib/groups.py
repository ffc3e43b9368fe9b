"""Union-find: which of some numbered things are joined, as the links come one by one."""


class Groups:
    """The things 0 to `size` − 1, each alone at first."""

    def __init__(self, size: int):
        self.count = size  # of groups
        self._above = list(range(size))
        self._sizes = [1] * size

    def leader(self, member: int) -> int:
        """The one that stands for a member's group."""
        above = self._above
        while above[member] != member:
            above[member] = above[above[member]]
            member = above[member]
        return member

    def join(self, one: int, other: int) -> bool:
        """Make two groups one. False if they were so already."""
        large, small = self.leader(one), self.leader(other)
        if large == small:
            return False
        if self._sizes[large] < self._sizes[small]:
            large, small = small, large
        self._above[small] = large
        self._sizes[large] += self._sizes[small]
        self.count -= 1
        return True

    def size(self, member: int) -> int:
        """Of a member's group."""
        return self._sizes[self.leader(member)]

    def sizes(self) -> list[int]:
        """Of all groups, largest first."""
        leaders = (member for member, above in enumerate(self._above) if member == above)
        return sorted((self._sizes[leader] for leader in leaders), reverse=True)
