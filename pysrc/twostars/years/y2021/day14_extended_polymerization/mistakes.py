from collections import Counter

from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import Manual, censuses, elements, spread


@mistake(part=2)
def final_element_lost(manual: Manual, *, steps: int) -> int:
    """You get this if only the first element of each pair is counted. The very last begins none."""
    return spread(elements(last(censuses(manual, steps)), ""))


@mistake(part=2)
def both_halves_counted(manual: Manual, *, steps: int) -> int:
    """You get this if both elements of each pair are counted, though neighbours share one."""
    counts = elements(last(censuses(manual, steps)), manual.template[-1])
    return spread(counts + counts - Counter(manual.template[0] + manual.template[-1]))
