"""The promissory notes. The components state Support for the Throne, and when each note goes home."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.common import (
    a_site_for_a_wormhole,
    a_wormhole_token,
    place_wormhole_token,
    rerolls_this_round,
)
from starhall.games.ti4.abilities.factions.naalu import take_initiative_zero
from starhall.games.ti4.abilities.targets import a_planet_for_infantry, own_strategy_card
from starhall.games.ti4.ability import Use, promissory_note
from starhall.games.ti4.agenda_phase import replace_agenda
from starhall.games.ti4.command import change_pool, spare_tokens
from starhall.games.ti4.components.box import ACTION_CARDS, FACTIONS, TECHNOLOGIES
from starhall.games.ti4.components.records import Area, SystemId, Unit
from starhall.games.ti4.economy import lose_trade_goods, take_commodities
from starhall.games.ti4.galaxy import has_units, is_home, links
from starhall.games.ti4.hands import hand, pick_from_hand
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.rounds import swap_strategy_cards
from starhall.games.ti4.sheet import last, sheet
from starhall.games.ti4.state import Imperium, Player
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.technology import gain_technology
from starhall.games.ti4.units import count, opponent, redeploy
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps


def owner(use: Use) -> Seat:
    assert use.owner is not None
    return use.owner


def issuer(game: Imperium, use: Use) -> Player:
    return game.players[owner(use)]


def _has_strategy_token(game: Imperium, use: Use) -> bool:
    return issuer(game, use).pools["strategy"] > 0


def _is_faction_ability(game: Imperium, seat: Seat, source: str) -> bool:
    return any(ability.id == source for ability in FACTIONS[game.players[seat].faction].abilities)


def _laid_face_up(note: str, *windows: str) -> None:
    """Playing it does no more. Its lasting effect is declared under its name."""

    def lay(game: Imperium, flow: Flow, use: Use) -> Steps:
        return []

    lay.__name__ = note
    promissory_note(note, *windows)(lay)


# The notes that everyone has.


@promissory_note(
    "ceasefire",
    "after_activation",
    who="owner",
    when=lambda game, use: has_units(game.players[use.seat], use.trigger.area),
)
def ceasefire(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "ceasefire", owner(use), "tactical_action")
    return []


modifiers.cannot_move.by("ceasefire")


@promissory_note("political_secret", "when_agenda_revealed")
def political_secret(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "political_secret", owner(use), "agenda")
    return []


modifiers.cannot_vote.by("political_secret")


@modifiers.may_use.by("political_secret")
def blackmailed(game: Imperium, seat: Seat, allowed: bool, source: str, optional: bool) -> bool:
    """DEA-11."""
    return allowed and not (optional and (source in ACTION_CARDS or _is_faction_ability(game, seat, source)))


@promissory_note("trade_agreement", "when_replenish", who="owner")
def trade_agreement(game: Imperium, flow: Flow, use: Use) -> Steps:
    take_commodities(game, flow, use.seat, owner(use), issuer(game, use).commodities)
    return []


# The factions' notes.

_laid_face_up("antivirus", "start_space_combat", "start_ground_combat")
_laid_face_up("promise_of_protection", "action")
_laid_face_up("stymie", "action")
_laid_face_up("trade_convoys", "action")
modifiers.trades_at_any_distance.by("trade_convoys")


@modifiers.may_produce.by("stymie", of="anyone")
def stymied(game: Imperium, seat: Seat, allowed: bool, system: SystemId) -> bool:
    near = [it for it in (system, *links(game, seat)[system]) if not is_home(it)]
    blockers = [player for player in game.players if f"stymie:{seat}" in player.notes]
    return allowed and not any(has_units(player, it) for player in blockers for it in near)


@promissory_note("creuss_iff", "start_turn", choose=[a_wormhole_token, a_site_for_a_wormhole])
def creuss_iff(game: Imperium, flow: Flow, use: Use) -> Steps:
    return place_wormhole_token(game, flow, use)


def _can_gain(game: Imperium, seat: Seat, technology: str) -> bool:
    return not TECHNOLOGIES[technology].faction and technology in sheet(game.players[seat]).researchable


@promissory_note(
    "research_agreement",
    "after_research",
    who="owner",
    when=lambda game, use: _can_gain(game, use.seat, use.trigger.subject),
)
def research_agreement(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_technology(game, flow, use.seat, use.trigger.subject)
    return []


@promissory_note("cybernetic_enhancements", "start_turn", when=_has_strategy_token)
def cybernetic_enhancements(game: Imperium, flow: Flow, use: Use) -> Steps:
    change_pool(game, flow, owner(use), "strategy", -1)
    change_pool(game, flow, use.seat, "strategy", min(1, spare_tokens(game.players[use.seat])))
    return []


@promissory_note("war_funding", "start_space_round")
def war_funding(game: Imperium, flow: Flow, use: Use) -> Steps:
    lose_trade_goods(game, flow, owner(use), 2)
    last(game, "war_funding_round", use.seat, "combat_round")
    return []


rerolls_this_round("war_funding")


@promissory_note(
    "fires_of_the_gashlai",
    "action",
    when=lambda game, use: issuer(game, use).pools["fleet"] and _can_gain(game, use.seat, "war_sun"),
)
def fires_of_the_gashlai(game: Imperium, flow: Flow, use: Use) -> Steps:
    change_pool(game, flow, owner(use), "fleet", -1)
    gain_technology(game, flow, use.seat, "war_sun")
    return []


@promissory_note("gift_of_prescience", "end_strategy_phase")
def gift_of_prescience(game: Imperium, flow: Flow, use: Use) -> Steps:
    return take_initiative_zero(game, flow, use.seat)


def _a_garrison_of_the_owner(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{it}" for it in tactical(game).invaded if count(issuer(game, use), it, "infantry")]


def _a_refuge(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{it}" for it in building_sites(game, owner(use), "infantry") if it != use.target()]


@promissory_note("raghs_call", "after_commit", choose=[_a_garrison_of_the_owner, _a_refuge])
def raghs_call(game: Imperium, flow: Flow, use: Use) -> Steps:
    player, planet = issuer(game, use), use.target(0)
    redeploy(player, flow, owner(use), planet, use.target(1), "infantry", count(player, planet, "infantry"))
    return []


@promissory_note("tekklar_legion", "start_ground_combat")
def tekklar_legion(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "tekklar_legion", use.seat, "combat")
    if opponent(game, use.seat) == owner(use):
        last(game, "tekklar_legion_turned", owner(use), "combat")
    return []


@modifiers.combat_bonus.by("tekklar_legion")
def hired_legion(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + 1


@modifiers.combat_bonus.by("tekklar_legion_turned")
def missing_legion(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus - 1


@promissory_note(
    "military_support",
    "start_turn",
    who="owner",
    choose=[lambda game, use: a_planet_for_infantry(game, use) or [PASS]],
)
def military_support(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Even with the owner's strategy pool empty (FAC-9)."""
    change_pool(game, flow, owner(use), "strategy", -min(1, issuer(game, use).pools["strategy"]))
    return [place(use.seat, use.target(), "infantry", 2)] if use.named else []


def _a_strategy_card_of_the_owner(game: Imperium, use: Use) -> list[str]:
    return [f"strategy_card:{card}" for card in issuer(game, use).strategy_cards]


@promissory_note(
    "acquiescence", "end_strategy_phase", choose=[_a_strategy_card_of_the_owner, own_strategy_card]
)
def acquiescence(game: Imperium, flow: Flow, use: Use) -> Steps:
    swap_strategy_cards(game, flow, use.seat, given=use.target(1), taken=use.target(0))
    return []


@promissory_note(
    "political_favor",
    "when_agenda_revealed",
    printed_window="after_agenda_revealed",
    when=_has_strategy_token,
)
def political_favor(game: Imperium, flow: Flow, use: Use) -> Steps:
    change_pool(game, flow, owner(use), "strategy", -1)
    return [replace_agenda()]


def _owner_is_involved(game: Imperium, use: Use) -> bool:
    return use.trigger.seat == owner(use) or has_units(issuer(game, use), use.trigger.area)


@promissory_note("greyfire_mutagen", "after_activation", who="any", when=_owner_is_involved)
def greyfire_mutagen(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "greyfire_mutagen", owner(use), "tactical_action")
    return []


@modifiers.may_use.by("greyfire_mutagen")
def poisoned(game: Imperium, seat: Seat, allowed: bool, source: str, optional: bool) -> bool:
    is_faction_technology = source in TECHNOLOGIES and TECHNOLOGIES[source].faction is not None
    return allowed and not (is_faction_technology or _is_faction_ability(game, seat, source))


@promissory_note("spy_net", "start_turn", when=lambda game, use: hand(game, owner(use)))
def spy_net(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [pick_from_hand(use.seat, owner(use), "spy_net")]
