from itertools import pairwise

from twostars.lib.idioms import last
from twostars.lib.tours import cheapest_routes
from twostars.spec import mistake

from .solution import Party, bond, part1, rows, seating


@mistake(part=1)
def losses_read_as_gains(party: Party) -> int:
    """You get this if “lose” is read as “gain”."""
    return part1(party._replace(feelings=[list(map(abs, row)) for row in party.feelings]))


@mistake(part=1)
def one_neighbour_each(party: Party) -> int:
    """You get this if a guest minds only the neighbour on one side."""
    legs = [{b: -gain for b, gain in enumerate(row)} for row in party.feelings]
    return -min(cost + legs[row[-1]][0] for cost, row in last(cheapest_routes(legs, [0])))


@mistake(part=2)
def old_seating_kept(party: Party) -> int:
    """You get this if you squeeze into the best seating of part 1. Another may now be better."""
    cost, row = seating(party, last(rows(party)))
    return -cost - min(bond(party, a, b) for a, b in pairwise((*row, 0)))
