from twostars.spec import mistake

from .solution import Manual, broken, middle, part1, part2


@mistake(part=2)
def right_updates_count_too(manual: Manual) -> int:
    """You get this if the updates that were in order from the start are added in as well."""
    return part1(manual) + part2(manual)


@mistake(part=2)
def one_pass_of_swaps(manual: Manual) -> int:
    """You get this if neighbours are swapped in one pass only. A page may have further to go."""
    total = 0
    for update in manual.updates:
        if broken(update, manual.before):
            pages = list(update)
            for at in range(1, len(pages)):
                if pages[at] in manual.before[pages[at - 1]]:
                    pages[at - 1], pages[at] = pages[at], pages[at - 1]
            total += middle(pages)
    return total
