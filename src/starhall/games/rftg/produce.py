"""Phase V (rulebook, "Produkcja")."""

from collections import Counter

from starhall.games.rftg import deck
from starhall.games.rftg.components import powers as p
from starhall.games.rftg.components.cards import CardId
from starhall.games.rftg.state import Player, Race, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps, together


def produce_phase(race: Race) -> Steps:
    """The draws that count goods wait until everyone has produced."""
    order = race.order()
    goods = together({seat: choose_windfalls(seat) for seat in order})
    return [goods, *(draw_for_production(seat) for seat in order), end_production()]


@step
def choose_windfalls(race: Race, flow: Flow, seat: Seat) -> Steps:
    """Refills for one kind go before those for any kind: no other order yields more goods."""
    player = race.players[seat]
    empire = race.empire(player)
    empty = [world for world in empire.windfalls if world.id not in player.goods]
    refilled: list[CardId] = []
    if empty:
        refills = Counter(power.good for _, power in empire.produce if isinstance(power, p.RefillWindfall))
        of_any_kind = refills.pop(None, 0) + ("produce" in player.actions)
        kinds = Counter(world.good for world in empty)
        if (kinds - refills).total() <= of_any_kind:
            refilled = [world.id for world in empty]
        else:
            for good, count in refills.items():
                worlds = [world.id for world in empty if world.good == good]
                refilled += flow.pick(seat, "windfall", "produce", worlds, count, good=good)
            worlds = [world.id for world in empty if world.id not in refilled]
            refilled += flow.pick(
                seat, "windfall", "produce", worlds, of_any_kind, good=None, filled=(*refilled,)
            )
    producers = [world for world, power in empire.produce if isinstance(power, p.Produce)]
    player.produced = (*(world for world in producers if world not in player.goods), *sorted(refilled))
    return [produce_goods(seat)]


@step.drawing
def produce_goods(race: Race, flow: Flow, seat: Seat) -> Steps:
    """A good that cannot be drawn is not produced."""
    player = race.players[seat]
    player.produced = tuple(world for world in player.produced if deck.put_good(race, flow, seat, world))
    if player.produced:
        flow.tell("produced", seat=seat, worlds=player.produced, count=len(player.produced))
    return ()


@step
def draw_for_production(race: Race, flow: Flow, seat: Seat) -> Steps:
    player = race.players[seat]
    for card, power in race.empire(player).produce:
        if count := _cards_earned(race, player, card, power):
            deck.draw(race, flow, seat, count, card)
    return ()


def _cards_earned(race: Race, player: Player, card: CardId, power: p.ProducePower) -> int:
    match power:
        case p.Produce() | p.RefillWindfall():
            return 0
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
