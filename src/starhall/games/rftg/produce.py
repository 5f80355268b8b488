"""Phase V (rulebook, "Produkcja")."""

from starhall.games.rftg import deck
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import Card, CardId
from starhall.games.rftg.state import Player, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps, all_at_once


def produce_phase(race: Race) -> Steps:
    """The draws that count goods wait until everyone has produced."""
    order = race.order()
    return [all_at_once(order, choose_windfalls), *map(draw_for_production, order), end_production()]


@step
def choose_windfalls(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    empire = race.empire(player)
    produced = [world for world in empire.producers if world not in player.goods]
    refills = (*empire.refills, None) if "produce" in player.actions else empire.refills
    if refills and (empty := [world for world in empire.windfalls if world.id not in player.goods]):
        produced += sorted(_refilled(flow, seat, empty, refills))
    player.produced = tuple(produced)
    return [produce_goods(seat)]


def _refilled(flow: Flow, seat: Seat, empty: list[Card], refills: tuple[p.Good | None, ...]) -> list[CardId]:
    """Refills for one kind go before those for any kind: no other order yields more goods."""
    of_one_kind = {good: refills.count(good) for good in refills if good is not None}
    of_any_kind = refills.count(None)
    kinds = [world.good for world in empty]
    matched = sum([min(count, kinds.count(good)) for good, count in of_one_kind.items()])
    if matched + of_any_kind >= len(empty):
        return [world.id for world in empty]
    refilled: list[CardId] = []
    for good, count in of_one_kind.items():
        worlds = [world.id for world in empty if world.good == good]
        refilled += flow.pick(seat, "windfall", "produce", worlds, count, good=good)
    worlds = [world.id for world in empty if world.id not in refilled]
    return refilled + flow.pick(
        seat, "windfall", "produce", worlds, of_any_kind, good=None, filled=(*refilled,)
    )


@step.drawing
def produce_goods(race: Race, flow: Flow, seat: Seat) -> Steps:
    """A good that cannot be drawn is not produced."""
    player = race.players[seat]
    player.produced = tuple([world for world in player.produced if deck.put_good(race, flow, seat, world)])
    if player.produced:
        flow.tell("produced", seat=seat, worlds=player.produced, count=len(player.produced))
    return ()


@step
def draw_for_production(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    for card, power in race.empire(player).produce_draws:
        if count := _cards_earned(race, player, card, power):
            deck.draw(race, flow, seat, count, card)
    return ()


def _cards_earned(race: Race, player: Player, card: CardId, power: p.ProduceDraw) -> int:
    match power:
        case p.Draw():
            return power.n
        case p.DrawIfProducedHere():
            return power.n if card in player.produced else 0
        case p.DrawPerGoodProduced():
            return power.n * _kinds(race, player.produced).count(power.good)
        case p.DrawPerKindProduced():
            return power.n * len(set(_kinds(race, player.produced)))
        case p.DrawIfMostProduced():
            rivals = [_kinds(race, it.produced).count(power.good) for it in race.players if it is not player]
            return power.n if _kinds(race, player.produced).count(power.good) > max(rivals) else 0
        case p.DrawPerWorld():
            return power.n * _kinds(race, player.tableau).count(power.good)


def _kinds(race: Race, worlds: tuple[CardId, ...]) -> list[p.Good | None]:
    cards = race.cards
    return [cards[world].good for world in worlds]


@step
def end_production(race: Race, flow: Flow) -> Steps:
    for player in race.players:
        player.produced = ()
    return ()
