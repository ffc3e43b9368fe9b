from twostars.lib.idioms import last
from twostars.spec import mistake

from .solution import suspects, weighed
from .tower import Tower


@mistake(part=2)
def stops_at_the_bottom_disc(tower: Tower) -> int:
    """You get this if you mend the lowest disc that tilts. The cause lies higher up."""
    name, change, _ = [*suspects(tower)][:2][-1]
    return tower.weights[name] + change


@mistake(part=2)
def weight_of_the_whole_tower(tower: Tower) -> int:
    """You get this if you give the program's weight with all that it holds, and not its own."""
    name, change, _ = last(suspects(tower))
    return weighed(tower)[0][name] + change


@mistake(part=2)
def changed_the_wrong_way(tower: Tower) -> int:
    """You get this if the difference is added where it should be taken away, or the reverse."""
    name, change, _ = last(suspects(tower))
    return tower.weights[name] - change
