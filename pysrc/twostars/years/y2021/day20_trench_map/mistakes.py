from twostars.spec import mistake

from .solution import Scan, images


def _dark_outside(scan: Scan, steps: int) -> int:
    rows = scan.rows
    for _ in range(steps):
        width = len(rows[0]) + 4
        _, image = images(Scan(scan.rule, rows), 1)
        pixels = image.decode().translate({0: ".", 1: "#"})
        rows = [pixels[at + 1 : at + width - 1] for at in range(width, len(pixels) - width, width)]
    return "".join(rows).count("#")


@mistake(part=1)
def background_stays_dark(scan: Scan, *, steps: int) -> int:
    """You get this if all beyond the image stays dark. Look at the rule's first pixel."""
    return _dark_outside(scan, steps)


@mistake(part=2)
def background_still_dark(scan: Scan, *, steps: int) -> int:
    """You get this if the image grows by a pixel a step, and all beyond it is taken to be dark."""
    return _dark_outside(scan, steps)
