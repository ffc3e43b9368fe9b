from twostars.lib.cycles import until_repeat
from twostars.spec import mistake

from .solution import ROCKS, height_after, landings


@mistake(part=2)
def rock_and_jet_alone(jets: str, *, rocks: int) -> int:
    """You get this if the first return of a rock and a jet counts as a cycle, whatever the top."""
    states = (
        (count % len(ROCKS), landing.jet, len(landing.tower) - 1)
        for count, landing in enumerate(landings(jets))
    )
    history, repeat = until_repeat(states, key=lambda state: state[:2])
    return height_after(rocks - 1, [height for _, _, height in history], repeat)
