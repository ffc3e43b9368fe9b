from twostars.spec import mistake

from .solution import START, Rules, enhanced, part1


@mistake(part=1)
def threes_before_twos(rules: Rules, *, iterations: int) -> int:
    """You get this if a size that both 2 and 3 divide is cut into threes. Twos come first."""
    image = START
    for _ in range(iterations):
        image = enhanced(image, rules, 2 if len(image) % 3 else 3)
    return "".join(image).count("#")


@mistake(part=1)
def counts_dark_pixels(rules: Rules, *, iterations: int) -> int:
    """You get this if you count the pixels that are off."""
    side: int = 3 ** (iterations // 3) * (3, 4, 6)[iterations % 3]
    return side * side - part1(rules, iterations=iterations)
