from tests.support import Trial


def first_repeat(bugs):
    alive, seen = {complex(tile % 5, tile // 5) for tile in range(25) if bugs[tile]}, []
    tiles = [complex(x, y) for y in range(5) for x in range(5)]
    while alive not in seen:
        seen.append(alive)
        counts = {at: sum(at + 1j**turn in alive for turn in range(4)) for at in tiles}
        alive = {at for at in tiles if counts[at] in ((1,) if at in alive else (1, 2))}
    return sum(2 ** tiles.index(at) for at in alive)


TRIAL = Trial(
    first_repeat, params=lambda rng, part: {"minutes": rng.randint(0, 15)} if part == 2 else {}
)
