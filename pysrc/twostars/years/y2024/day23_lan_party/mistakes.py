from twostars.spec import mistake

from .solution import Network, chiefs, triangles


@mistake(part=1)
def t_anywhere(network: Network) -> int:
    """You get this if a name counts when it contains a t. It has to start with one."""
    wanted = [computer for computer, name in enumerate(network.names) if "t" in name]
    return sum(count for _, count in triangles(network, wanted))


@mistake(part=1)
def once_for_each_t(network: Network) -> int:
    """You get this if a set with two names that start with t is counted for each of them."""
    return sum(count for chief in chiefs(network) for _, count in triangles(network, [chief]))
