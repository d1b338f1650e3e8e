"""Share a length out by weight, within each claim's limits."""

from typing import NamedTuple


class Claim(NamedTuple):
    weight: float  # With none, it gets its least.
    least: float
    most: float


def shared_out(total: float, claims: list[Claim]) -> list[float]:
    """Lengths in proportion to the weights, which add up to `total` if the limits allow."""
    lengths = [claim.least for claim in claims]
    unsettled = {at: c for at, c in enumerate(claims) if c.weight and c.least < c.most}
    while unsettled:
        left = total - sum([length for at, length in enumerate(lengths) if at not in unsettled])
        level = left / sum([claim.weight for claim in unsettled.values()])
        excesses = {}
        for at, (weight, least, most) in unsettled.items():
            lengths[at] = min(max(level * weight, least), most)
            excesses[at] = lengths[at] - level * weight
        # Those that a limit holds on the side that outweighs are settled, and the rest try again.
        excess = sum(excesses.values())
        unsettled = {at: c for at, c in unsettled.items() if excess and excesses[at] * excess <= 0}
    return lengths
