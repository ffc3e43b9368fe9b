from twostars.spec import mistake

from .solution import Box, paper, ribbon


@mistake(part=1)
def slack_from_sides_sorted_as_text(boxes: list[Box]) -> int:
    """You get this if the sides are sorted as text, where “10” comes before “9”."""
    return sum(sum(paper(*sorted(box, key=str))) for box in boxes)


@mistake(part=1)
def slack_from_the_first_two_sides(boxes: list[Box]) -> int:
    """You get this if the slack is length times width. The sides come in any order."""
    return sum(sum(paper(*box)) for box in boxes)


@mistake(part=2)
def ribbon_from_sides_sorted_as_text(boxes: list[Box]) -> int:
    """You get this if the sides are sorted as text, where “10” comes before “9”."""
    return sum(sum(ribbon(*sorted(box, key=str))) for box in boxes)


@mistake(part=2)
def both_longest_sides_dropped(boxes: list[Box]) -> int:
    """You get this if every side as long as the longest is left out. Two sides can be equal."""
    return sum(2 * sum(s for s in box if s < max(box)) + ribbon(*box)[1] for box in boxes)
