"""The laws that elect a player, who keeps the card."""

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_rival_strategy_card, an_own_token, own_strategy_card
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.action_phase import cut_turn_short
from starhall.games.ti4.agenda_phase import council, outcome_of
from starhall.games.ti4.command import return_token
from starhall.games.ti4.components.box import AGENDAS, SYSTEM_OF
from starhall.games.ti4.components.records import Area, Unit
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.galaxy import has_units, home_system, neighbours
from starhall.games.ti4.hands import draw_action_cards
from starhall.games.ti4.production import can_produce, use_production, works_in
from starhall.games.ti4.rounds import swap_strategy_cards
from starhall.games.ti4.seats import clockwise, rivals
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.dice import ask_dice, hits_of, reroll
from starhall.games.ti4.tactical.stage import tactical
from starhall.games.ti4.units import destroy, of_type, own_side, pieces, side_of
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

DISCARD = Cost(discard=True)


@may(
    "committee_formation",
    "before_vote",
    cost=DISCARD,
    when=lambda game, use: AGENDAS[use.trigger.subject].vote == "player",
    choose=[lambda game, use: [f"player:{seat}" for seat in clockwise(game)]],
)
def committee_formation(game: Imperium, flow: Flow, use: Use) -> Steps:
    council(game).outcome = use.targets[0]
    return []


@may(
    "imperial_arbiter", "end_strategy_phase", cost=DISCARD, choose=[a_rival_strategy_card, own_strategy_card]
)
def imperial_arbiter(game: Imperium, flow: Flow, use: Use) -> Steps:
    swap_strategy_cards(game, flow, use.seat, given=use.target(1), taken=use.target(0))
    return []


@must("minister_of_commerce", "after_replenish", when=lambda game, use: neighbours(game, use.seat))
def minister_of_commerce(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, len(neighbours(game, use.seat)))
    return []


@must("minister_of_exploration", "when_gain_planet")
def minister_of_exploration(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 1)
    return []


@may(
    "minister_of_industry",
    "when_dock_placed",
    when=lambda game, use: can_produce(game, use.seat, works_in(game, use.seat, SYSTEM_OF[use.trigger.area])),
)
def minister_of_industry(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [use_production(use.seat, SYSTEM_OF[use.trigger.area], None)]


def _threatens_someone(game: Imperium, use: Use) -> bool:
    return any(has_units(game.players[it], use.trigger.area) for it in rivals(game, tactical(game).seat))


@may("minister_of_peace", "when_activation", who="any", cost=DISCARD, when=_threatens_someone)
def minister_of_peace(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Ahead of every effect that follows the activation (AGE-17)."""
    return [cut_turn_short()]


@must("minister_of_policy", "end_status_phase")
def minister_of_policy(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [draw_action_cards(use.seat, 1)]


modifiers.research_is_free.by("minister_of_sciences")


@may("minister_of_war", "after_action", cost=DISCARD, choose=[an_own_token])
def minister_of_war(game: Imperium, flow: Flow, use: Use) -> Steps:
    return_token(game, flow, use.seat, use.target())
    last(game, "minister_of_war_action", use.seat, "turn")
    return []


@modifiers.actions_per_turn.by("minister_of_war_action")
def war_footing(game: Imperium, seat: Seat, actions: int) -> int:
    return actions + 1


@modifiers.combat_bonus.by("prophecy_of_ixth")
def chosen_pilots(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus + (unit.type == "fighter")


@must(
    "prophecy_of_ixth",
    "after_production",
    cost=DISCARD,
    when=lambda game, use: use.trigger.count < 2,
    quiet=True,
)
def prophecy_of_ixth(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Losing the card is all that happens."""
    return []


@outcome_of("shard_of_the_throne")
def shard_awarded(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [gain_points(int(elected), "shard_of_the_throne", 1)]


@outcome_of("the_crown_of_emphidia")
def crown_awarded(game: Imperium, flow: Flow, elected: str) -> Steps:
    return [gain_points(int(elected), "the_crown_of_emphidia", 1)]


def _seized(game: Imperium, flow: Flow, use: Use, law: str) -> Steps:
    taker = use.trigger.seat
    assert taker is not None
    game.laws[law] = replace(game.laws[law], seat=taker)
    flow.tell("law_moved", agenda=law, seat=taker, other=use.seat)
    return [gain_points(taker, law, 1), gain_points(use.seat, law, -1)]


@must("shard_of_the_throne", "when_combat_won", who="opponent", quiet=True)
def shard_of_the_throne(game: Imperium, flow: Flow, use: Use) -> Steps:
    return _seized(game, flow, use, "shard_of_the_throne")


@must(
    "the_crown_of_emphidia",
    "after_gain_planet",
    who="other",
    when=lambda game, use: SYSTEM_OF[use.trigger.area] == home_system(game.players[use.seat]),
    quiet=True,
)
def the_crown_of_emphidia(game: Imperium, flow: Flow, use: Use) -> Steps:
    return _seized(game, flow, use, "the_crown_of_emphidia")


def _missed(game: Imperium, use: Use) -> bool:
    side = side_of(game, use.seat)
    return side is not None and not all(hits_of(game, use.seat, die) for die in side.dice)


@may("the_crown_of_thalnos", "after_space_roll", "after_ground_roll", when=_missed)
def the_crown_of_thalnos(game: Imperium, flow: Flow, use: Use) -> Steps:
    """Of ships alike, the damaged ones are taken to have rerolled, as their owner would have it."""
    seat, side = use.seat, own_side(game, use.seat)
    places = ask_dice(flow, seat, "the_crown_of_thalnos", range(len(side.dice)))
    reroll(game, flow, side, "the_crown_of_thalnos", places)
    dice = [side.dice[at] for at in places]
    spared = {die.roller for die in dice if hits_of(game, seat, die)}
    for unit in {die.roller: die.unit for die in dice if die.roller not in spared}.values():
        area = use.trigger.area
        destroy(game, flow, seat, area, pieces(game.players[seat], area, of_type(unit))[-1:])
    return []
