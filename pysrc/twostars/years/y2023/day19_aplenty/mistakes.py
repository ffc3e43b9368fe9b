from math import prod

from twostars.spec import mistake

from .solution import ACCEPT, RATINGS, System, Workflow, part2, sorting


@mistake(part=2)
def threshold_passes(system: System) -> int:
    """You get this if a rating that equals a threshold meets the rule. Both signs are strict."""
    lenient = {
        name: Workflow(
            [rule._replace(threshold=rule.threshold + (1 if rule.below else -1)) for rule in rules],
            otherwise,
        )
        for name, (rules, otherwise) in system.workflows.items()
    }
    return part2(system._replace(workflows=lenient))


@mistake(part=2)
def ratings_from_zero(system: System) -> int:
    """You get this if ratings start at 0. The lowest is 1."""
    boxes = (box for name, box in sorting(system.workflows) if name == ACCEPT)
    return sum(prod(span.size + (span.low == RATINGS.low) for span in box) for box in boxes)


@mistake(part=2)
def one_end_left_out(system: System) -> int:
    """You get this if a range's size is its upper end less its lower, though both belong to it."""
    boxes = (box for name, box in sorting(system.workflows) if name == ACCEPT)
    return sum(prod(high - low for low, high in box) for box in boxes)
