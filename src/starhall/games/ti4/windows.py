"""The timing windows, and what a `Trigger` says in each."""

from typing import Literal, TypeAlias

from msgspec import Struct

from starhall.kernel.records import Seat

Who: TypeAlias = Literal["you", "other", "any", "combatant", "opponent", "owner"]
"""Whose event it must be for an ability to answer it. A `combatant` is either side of the combat,
and the `owner` is that of a promissory note."""


class Trigger(Struct, frozen=True, omit_defaults=True):
    """The event that a window is about. It holds only what everyone knows."""

    windows: tuple[str, ...]
    """Several names are one window (TIM-13)."""
    seat: Seat | None = None
    """Whose event it is."""
    other: Seat | None = None
    area: str = ""
    subject: str = ""
    count: int = 0
    cause: str = ""
    last: bool = False


WINDOWS: dict[str, Who] = {
    # Each has the `Who` that an ability gets unless it states another.
    "start_strategy_phase": "any",
    "when_strategy_card_chosen": "you",  # subject: the card
    "end_strategy_phase": "any",
    "start_turn": "you",
    "action": "you",
    "after_strategy_ability": "you",  # subject: the card
    "after_action": "you",
    "after_tactical_action": "you",  # area: the system
    "when_activation": "you",  # area: the system, here and until production
    "after_activation": "you",
    "after_ships_move": "you",
    "before_space_cannon": "you",  # other: the target; area: the system or the planet
    "before_assign_space_cannon_hits": "you",  # other: who fired; count: the hits
    "start_space_combat": "combatant",
    "start_space_round": "combatant",
    "after_retreat_announced": "you",
    "after_space_roll": "you",
    "after_combat_rolls": "combatant",  # Both sides have rolled, in space or on the ground.
    "before_assign_space_hits": "you",  # other: who scored them; count: the hits; cause
    "after_sustain_damage": "you",  # other: who scored the hit; subject: the unit type; cause
    "after_assign_hits": "combatant",
    "after_unit_destroyed": "you",  # other: who did it, if anyone; the rest as in its `Wreck`
    "end_space_round": "combatant",
    "after_space_round": "combatant",
    "when_combat_won": "you",  # other: the loser
    "after_space_combat": "you",  # seat: the winner, or None after a draw; other: the loser
    "start_invasion": "you",
    "after_commit": "you",
    "start_ground_combat": "combatant",  # area: the planet, here and until control
    "start_ground_round": "combatant",
    "after_ground_roll": "you",
    "end_ground_round": "combatant",
    "after_ground_combat": "you",  # As after_space_combat.
    "when_gain_planet": "you",  # other: who holds it, if anyone. Their structures still stand.
    "after_gain_planet": "you",  # other: who held it, if anyone
    "when_production": "you",  # area: the system
    "after_production": "you",  # area: the system; count: the fighters produced
    "when_dock_placed": "you",  # area: the planet
    "after_research": "you",  # subject: the technology
    "when_action_card_played": "you",  # subject: the card
    "when_replenish": "you",
    "after_replenish": "you",
    "after_trade_goods_gained": "you",
    "after_transaction": "you",  # It opens once for each party. other: the other one
    "start_status_phase": "any",
    "when_strategy_cards_returned": "any",
    "end_status_phase": "any",
    "start_agenda_phase": "any",
    "when_agenda_revealed": "any",  # subject: the agenda, here and below
    "after_agenda_revealed": "any",
    "before_vote": "any",
    "after_own_vote": "you",
    "after_speaker_vote": "any",
    "when_elected": "you",
    "after_agenda_outcome": "any",
}
