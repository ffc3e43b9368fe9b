from tests.support import Trial

WAYS = 1, 1j, -1, -1j


def priced(garden, count):
    at = {complex(x, y): c for y, row in enumerate(garden.rows()) for x, c in enumerate(row)}
    region = {plot: {plot} for plot in at}
    for plot in at:
        for near in (plot + 1, plot + 1j):
            if at.get(near) == at[plot]:
                joined = region[plot] | region[near]
                region.update(dict.fromkeys(joined, joined))
    distinct = {frozenset(plots) for plots in region.values()}
    return sum(len(r) * count(r, plot, way) for r in distinct for plot in r for way in WAYS)


def corner(region, plot, way):
    ahead, aside, between = (plot + way * turn in region for turn in (1, 1j, 1 + 1j))
    return (not ahead and not aside) or (ahead and aside and not between)


TRIAL = Trial(
    part1=lambda garden: priced(garden, lambda region, plot, way: plot + way not in region),
    part2=lambda garden: priced(garden, corner),
    sizes=(3, 4, 7, 14),
)
