from twostars.spec import mistake

from .solution import Circuit, signals


@mistake(part=1)
def not_cut_to_16_bits(circuit: Circuit) -> int:
    """You get this if NOT can make a signal negative, or LSHIFT take it past 65,535."""
    return signals(circuit, mask=-1)["a"]
