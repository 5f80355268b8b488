"""The riders: a vote given up for a prediction, which pays if it comes true (AGE-7, AGE-8)."""

from collections.abc import Callable

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_system_with_own_ships, an_outcome
from starhall.games.ti4.ability import Choice, Resolution, Use, action_card, must
from starhall.games.ti4.agenda_phase import council
from starhall.games.ti4.command import gain_tokens, place_token
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.galaxy import systems_with_planets
from starhall.games.ti4.hands import draw_action_cards
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.politics import make_speaker
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import last, targets_of
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.technology import research
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.steps import Steps


def rider(*choose: Choice) -> Callable[[Resolution], Resolution]:
    """The function is named for the card, and is its reward. `choose` is asked when that is paid."""

    def declare(reward: Resolution) -> Resolution:
        card = reward.__name__

        def predict(game: Imperium, flow: Flow, use: Use) -> Steps:
            last(game, card, use.seat, "agenda", use.target())
            flow.tell("predicted", seat=use.seat, source=card, outcome=use.target())
            return []

        def came_true(game: Imperium, use: Use) -> bool:
            return council(game).outcome in targets_of(game, use.seat, card)

        predict.__name__ = f"{card}_prediction"
        action_card(card, "after_agenda_revealed", choose=[an_outcome])(predict)
        modifiers.cannot_vote.by(card)
        return must(card, "after_agenda_outcome", when=came_true, choose=choose)(reward)

    return declare


def _a_site_for_a_dock(game: Imperium, use: Use) -> list[str]:
    return [f"planet:{planet}" for planet in building_sites(game, use.seat, "space_dock")]


@rider(_a_site_for_a_dock)
def construction_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "space_dock", 1)]


def _a_system_with_own_planets(game: Imperium, use: Use) -> list[str]:
    return [f"system:{system}" for system in systems_with_planets(game.players[use.seat])]


@rider(_a_system_with_own_planets)
def diplomacy_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place_token(other, use.target()) for other in rivals(game, use.seat)]


@rider()
def imperial_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [gain_points(use.seat, "imperial_rider", 1)]


@rider()
def leadership_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [gain_tokens(use.seat, 3)]


@rider()
def politics_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    make_speaker(game, flow, use.seat)
    return [draw_action_cards(use.seat, 3)]


@rider()
def technology_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [research(use.seat, 0)]


@rider()
def trade_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 5)
    return []


@rider(a_system_with_own_ships("dreadnought"))
def warfare_rider(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "dreadnought", 1)]
