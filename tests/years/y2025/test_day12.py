from itertools import product

import twostars
from tests.support import Trial, read
from twostars import catalog
from twostars.services import solving
from twostars.years.y2025.day12_christmas_tree_farm import packing


def places(shape, width, length):
    cells = [(x, y) for y, row in enumerate(shape.rows()) for x, c in enumerate(row) if c == "#"]
    found = set()
    for turn in range(8):
        cells = [(y, x) if turn == 4 else (2 - y, x) for x, y in cells]
        for left, top in product(range(width - 2), range(length - 2)):
            found.add(frozenset((x + left, y + top) for x, y in cells))
    return sorted(found, key=max)


def fits(shapes, width, length, counts):
    if sum(shape.count("#") * count for shape, count in zip(shapes, counts)) > width * length:
        return False
    if sum(counts) <= (width // 3) * (length // 3):
        return True
    layouts = {0}
    for shape, count in zip(shapes, counts):
        masks = [sum(1 << y * width + x for x, y in p) for p in places(shape, width, length)]
        for _ in range(count):
            layouts = {taken | mask for taken in layouts for mask in masks if not taken & mask}
    return bool(layouts)


TRIAL = Trial(lambda farm: sum(fits(farm.shapes, *region) for region in farm.regions), sizes=(1, 4))


def test_a_packing_holds_each_present_once_and_within_the_region():
    puzzle, checked = catalog.find("2025/12"), 0
    shapes, regions = read(puzzle, solving.generated(puzzle, 25, 1, rare=True)).data
    for region in regions:
        presents = packing.covered(packing.packed(shapes, region), region)
        if presents:
            checked += 1
            cells = [cell for present in presents for cell in present]
            assert len(presents) == sum(region.counts)
            assert len({*cells}) == sum(s.count("#") * n for s, n in zip(shapes, region.counts))
            allowed = {place for shape in shapes for place in places(shape, *region[:2])}
            assert set(map(frozenset, presents)) <= allowed
    assert checked


def test_blank_lines_may_be_lost():
    text = twostars.generate("2025/12", size=9)
    assert twostars.solve("2025/12", 1, text.replace("\n\n", "\n")) == twostars.solve(
        "2025/12", 1, text
    )
