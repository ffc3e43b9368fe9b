"""One colour has no towel of its own, and no towel ends as the impossible designs do."""

from random import Random

from twostars.making import lines, names

from .solution import COLOURS, Onsen

BY_LENGTH = {2: 24, 3: 124, 4: 104, 5: 83, 6: 62, 7: 42, 8: 21}  # at real size, before the cull


def generate(rng: Random, size: int, rare: bool) -> str:
    before, missing = rng.sample(COLOURS, 2)
    towels = [colour for colour in COLOURS if colour != missing]
    for length, count in BY_LENGTH.items():
        towels += names(rng, min(count, count * (size + 4) // 40), length, COLOURS)
    towels = [towel for towel in towels if not towel.endswith(before + missing)]
    rng.shuffle(towels)
    longest = min(60, 6 + size)

    def design() -> str:
        length, stripes = rng.randint(2 * longest // 3, longest), ""
        while len(stripes) < length:
            stripes += rng.choice(towels)
        return stripes[: length - 2] + before + missing if rng.random() < 0.3 else stripes[:length]

    designs = list(dict.fromkeys(design() for _ in range(size)))
    return lines([", ".join(towels), "", *designs, *designs[:rare]])


def rarity(onsen: Onsen) -> str | None:
    if max(map(len, onsen.towels)) > max(BY_LENGTH):
        return f"a towel of more than {max(BY_LENGTH)} stripes"
    return "a design that comes twice" if len({*onsen.designs}) < len(onsen.designs) else None
