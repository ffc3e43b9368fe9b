from twostars.spec import mistake

from .solution import flipped, gamma


@mistake(part=2)
def counted_only_once(numbers: list[str]) -> int:
    """You get this if the bits are counted in the whole report, not among the numbers left."""

    def closest(bits: str) -> int:
        return min((int(number, 2) for number in numbers), key=int(bits, 2).__xor__)

    return closest(gamma(numbers)) * closest(flipped(gamma(numbers)))
