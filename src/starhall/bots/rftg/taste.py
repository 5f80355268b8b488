"""What a bot thinks things are worth. Values are in victory points, and rates are per round."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class Taste:
    # Time and money
    placements_rate: float = 0.85
    card: float = 0.6
    card_fades: float = 3.0
    """The number of rounds left below which a card in the hand loses its worth."""

    # Cards that a power brings in, for each point of it
    see_more: float = 0.07
    keep_more: float = 0.4
    develop_draw: float = 0.45
    develop_discount: float = 0.35
    settle_discount: float = 0.35
    settle_draw: float = 0.4
    military: float = 0.22
    military_fades: float = 0.85
    """Each point of military is worth this much of the one before."""
    specialised: float = 0.2
    """The share of worlds that a power for one kind applies to."""
    buying_military: float = 0.25
    one_use_aid: float = 1.6

    # The economy
    produce_rate: float = 0.35
    trade_rate: float = 0.25
    consume_rate: float = 0.45
    spare_capacity: float = 0.12
    """For each good that the consume powers could take, but that is not produced yet."""
    production_world: float = 0.1
    kept_good: float = 0.45
    """The share of its price that a good is worth while it lies on its world."""
    bonus_growth: float = 0.08
    """How fast a 6-cost development's points grow."""

    # The hand
    best_prospect: float = 0.6
    next_prospect: float = 0.55
    card_short: float = 0.85
    military_short: float = 0.45
    """What is left of a prospect for each card, or point of military, that is missing."""

    # Action cards
    explore_5: float = 0.9
    explore_1_1: float = 0.35
    follow: float = 0.8
    """How much to count on a rival choosing a phase."""
    spite: float = 0.3
    """How much the rivals' gain from a phase counts against it."""
    produced_good: float = 1.0
    building: float = 0.3

    noise: float = 0.05
    """The spread of the error in each judgement."""


NORMAL = Taste()

EASY = replace(NORMAL, follow=0.0, spite=0.0, bonus_growth=0.0, best_prospect=0.2, noise=1.6)
