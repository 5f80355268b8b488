"""All that each sort of id can be."""

from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components import box
from starhall.games.ti4.deals import HOLD_BOMBARDMENT, HOLD_FIRE
from starhall.kernel.encoding import Names, spell

SEATS = 6

SYSTEMS, PLANETS, AREAS = Names(box.SYSTEMS), Names(box.PLANETS), Names(box.SYSTEM_OF)
UNIT_TYPES, TECHNOLOGIES = Names(box.UNIT_TYPES), Names(box.TECHNOLOGIES)
ACTION_CARDS, STRATEGY_CARDS = Names(box.ACTION_CARDS), Names(box.STRATEGY_CARDS)
AGENDAS, LAWS = Names(box.AGENDAS), Names(it.id for it in box.AGENDAS.values() if it.kind == "law")
OBJECTIVES, SECRETS = Names(box.OBJECTIVES), Names(box.SECRET_DECK)
NOTES = Names(spell(box.NOTES, range(SEATS)))
PIECES = Names(UNIT_TYPES, (box.DAMAGED[it.type] for it in box.UNITS.values() if it.sustain_damage))

OUTCOMES = Names(
    ["for", "against"],
    spell("player", range(SEATS)),
    spell("planet", PLANETS),
    spell("law", LAWS),
    spell("objective", SECRETS),
)
PROMISES = Names([HOLD_FIRE, HOLD_BOMBARDMENT, "abstain"], spell("vote", OUTCOMES))
HIDDEN = Names(spell("card", ACTION_CARDS), spell("secret", SECRETS), spell("note", NOTES))
"""What can be shown to a rival."""

_LASTING = (
    "galactic_threat_used", "graviton_laser_system_volley", "hegemonic_trade_policy_swap",
    "magen_defense_grid_round", "minister_of_war_action", "spatial_conduit_cylinder_link",
    "technological_singularity_used", "tekklar_legion_turned",
)  # fmt: skip
"""Effects that have a name of their own, and that no ability with a window needs."""
_REASONS = (
    "capacity", "command_tokens", "custodians", "draw", "fleet_pool", "hand_limit", "hits",
    "hits_on_large_ships", "objective", "prerequisites", "production", "research",
)  # fmt: skip

SOURCES = Names(
    *(box.UNITS, UNIT_TYPES, TECHNOLOGIES, ACTION_CARDS, STRATEGY_CARDS, AGENDAS, OBJECTIVES, box.NOTES),
    (ability.id for it in box.FACTIONS.values() for ability in it.abilities),
    (name for it in ABILITIES.values() for name in (it.source, it.needs)),
    _LASTING,
    _REASONS,
)
"""Whatever an effect, a point, a payment or a loss can be put down to."""
