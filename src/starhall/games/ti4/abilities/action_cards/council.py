"""Cards for the agenda phase, other than the riders."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_rival, an_outcome
from starhall.games.ti4.ability import Use, action_card
from starhall.games.ti4.agenda_phase import cast, council, replace_agenda, votes_available
from starhall.games.ti4.components.box import PLANETS
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.economy import exhaust, lose_trade_goods, ready_planets
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import last
from starhall.games.ti4.state import Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps


def _ready_cultural_planets(game: Imperium, seat: Seat) -> list[PlanetId]:
    return [planet for planet in ready_planets(game.players[seat]) if PLANETS[planet].trait == "cultural"]


def _a_cultured_rival(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat) if _ready_cultural_planets(game, other)]


@action_card("ancient_burial_sites", "start_agenda_phase", choose=[_a_cultured_rival])
def ancient_burial_sites(game: Imperium, flow: Flow, use: Use) -> Steps:
    victim = int(use.target())
    exhaust(game, flow, victim, _ready_cultural_planets(game, victim))
    return []


@action_card("veto", "when_agenda_revealed", printed_window="after_agenda_revealed")
def veto(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [replace_agenda()]


def _a_rival_with_votes(game: Imperium, use: Use) -> list[str]:
    return [f"player:{other}" for other in rivals(game, use.seat) if votes_available(game, other)]


@action_card("assassinate_representative", "after_agenda_revealed", choose=[_a_rival_with_votes])
def assassinate_representative(game: Imperium, flow: Flow, use: Use) -> Steps:
    last(game, "assassinate_representative", int(use.target()), "agenda")
    return []


modifiers.cannot_vote.by("assassinate_representative")


def _backed(game: Imperium, use: Use) -> str:
    """The outcome of the seat's own vote, which extra votes need (AGE-9). Empty if it cast none."""
    return next((it.outcome for it in council(game).votes if it.seat == use.seat and it.outcome), "")


@action_card("distinguished_councilor", "after_own_vote")
def distinguished_councilor(game: Imperium, flow: Flow, use: Use) -> Steps:
    cast(game, flow, use.seat, _backed(game, use), 5, extra=True)
    return []


def _a_bribe(game: Imperium, use: Use) -> list[str]:
    return [f"amount:{number}" for number in range(1, game.players[use.seat].trade_goods + 1)]


def _an_outcome_as_first_printed(game: Imperium, use: Use) -> list[str]:
    """ERR-4."""
    return [PASS] if game.options.errata else an_outcome(game, use)


@action_card("bribery", "after_speaker_vote", when=_backed, choose=[_a_bribe, _an_outcome_as_first_printed])
def bribery(game: Imperium, flow: Flow, use: Use) -> Steps:
    if paid := min(int(use.target(0)), game.players[use.seat].trade_goods):
        lose_trade_goods(game, flow, use.seat, paid)
        cast(game, flow, use.seat, use.target(1) or _backed(game, use), paid, extra=True)
    return []


@action_card("confusing_legal_text", "when_elected", choose=[a_rival])
def confusing_legal_text(game: Imperium, flow: Flow, use: Use) -> Steps:
    floor = council(game)
    floor.outcome = use.targets[0]
    flow.tell("outcome", agenda=floor.agenda, outcome=floor.outcome)
    return []
