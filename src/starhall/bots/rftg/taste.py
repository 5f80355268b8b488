"""What a bot thinks things are worth. Values are in victory points, and rates are per round.

The figures were tuned by self-play: each game gave its seats random variations, and the figures moved toward
those that scored more. So one may stand in for several effects, beyond what its name says.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class Taste:
    # Time and money
    placements_rate: float = 1.02
    card: float = 0.71
    card_fades: float = 2.62
    """The number of rounds left below which a card in the hand loses its worth."""

    # Cards that a power brings in, for each point of it
    see_more: float = 0.07
    keep_more: float = 0.6
    develop_draw: float = 0.84
    develop_discount: float = 0.87
    settle_discount: float = 0.34
    settle_draw: float = 0.55
    military: float = 0.19
    military_fades: float = 0.84
    """Each point of military is worth this much of the one before."""
    specialised: float = 0.17
    """The share of worlds that a power for one kind applies to."""
    buying_military: float = 0.27
    one_use_aid: float = 0.95

    # The economy
    produce_rate: float = 0.29
    trade_rate: float = 0.16
    consume_rate: float = 0.43
    spare_capacity: float = 0.05
    """For each good that the consume powers could take, but that is not produced yet."""
    production_world: float = 0.13
    kept_good: float = 0.26
    """The share of its price that a good is worth while it lies on its world."""
    bonus_growth: float = 0.08
    """How fast a 6-cost development's points grow."""

    # The hand
    best_prospect: float = 0.55
    next_prospect: float = 0.46
    card_short: float = 0.86
    military_short: float = 0.43
    """What is left of a prospect for each card, or point of military, that is missing."""

    # Action cards
    explore_5: float = 0.41
    explore_1_1: float = 0.23
    follow: float = 0.79
    """How much to count on a rival choosing a phase."""
    spite: float = 0.34
    """How much the rivals' gain from a phase counts against it."""
    produced_good: float = 0.72
    building: float = 0.37

    noise: float = 0.05
    """The spread of the error in each judgement."""


NORMAL = Taste()

EASY = replace(NORMAL, follow=0.0, spite=0.0, bonus_growth=0.0, best_prospect=0.2, noise=1.6)
