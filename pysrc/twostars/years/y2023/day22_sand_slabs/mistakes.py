from twostars.spec import mistake

from .solution import GROUND, Snapshot, landings


@mistake(part=1)
def one_spare_support_is_enough(snapshot: Snapshot) -> int:
    """You get this if a brick counts as safe once any one brick on it has another support."""
    supports = [landing.supports - {GROUND} for landing in landings(snapshot.bricks)]
    carrying = {brick for under in supports for brick in under}
    sharing = {brick for under in supports if len(under) > 1 for brick in under}
    return len(supports) - len(carrying - sharing)


@mistake(part=2)
def only_lone_supports_give_way(snapshot: Snapshot) -> int:
    """You get this if a brick with two supports never falls. It does when both of them fall."""
    depths: list[int] = []
    for _, (support, *others) in landings(snapshot.bricks):
        depths.append(0 if others or support == GROUND else depths[support] + 1)
    return sum(depths)
