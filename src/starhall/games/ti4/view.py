"""What a seat knows, built by adding what it may see."""

from collections import Counter
from functools import lru_cache

from msgspec.json import Encoder
from msgspec.structs import replace

from starhall.games.ti4.agenda_phase import tally, votes_available
from starhall.games.ti4.building import open_positions
from starhall.games.ti4.command import fleet_pool_cap, spare_tokens
from starhall.games.ti4.components.box import SYSTEMS, UNIT_TYPES
from starhall.games.ti4.deals import promises
from starhall.games.ti4.economy import trade_good_value, worths
from starhall.games.ti4.galaxy import all_wormholes, neighbours
from starhall.games.ti4.limits import fleet_limit
from starhall.games.ti4.maps import write_map
from starhall.games.ti4.notes import in_hand, known_in_hand, might_be_in_hand
from starhall.games.ti4.objectives import DEALT_PER_STAGE, holds_home, progress, public_objectives
from starhall.games.ti4.outcomes import outcomes
from starhall.games.ti4.production import production_value
from starhall.games.ti4.seats import initiative_order
from starhall.games.ti4.setup import chart_of
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.showing import unshown
from starhall.games.ti4.state import (
    POOLS,
    Goods,
    Imperium,
    Offer,
)
from starhall.games.ti4.tactical.dice import combat_hits
from starhall.games.ti4.tactical.routes import Navigator
from starhall.games.ti4.transactions import may_trade_cards, partners
from starhall.games.ti4.victory import points, points_to_win
from starhall.games.ti4.view_records import (
    CombatView,
    CouncilView,
    GoodsView,
    HitsView,
    ImperiumView,
    OfferView,
    OwnView,
    PartnerView,
    PlanetView,
    PlayerView,
    SideView,
)
from starhall.kernel.copying import copier
from starhall.kernel.records import Seat

_encode = Encoder().encode
_copy_player = copier(PlayerView)


def view(game: Imperium, seat: Seat | None) -> ImperiumView:
    returned = tuple([(at, seer) for at, (_, seer) in enumerate(game.agenda_deck) if seer is not None])
    return ImperiumView(
        seat=seat,
        options=game.options,
        round=game.round,
        phase=game.phase,
        points_to_win=points_to_win(game),
        galaxy=game.galaxy,
        homes=chart_of(game.options.map, len(game.players)).homes,
        open_positions=tuple(open_positions(game)),
        drawn_tile=game.drawn_tile,
        map_string=write_map(game.galaxy),
        wormhole_tokens=dict(game.wormhole_tokens),
        wormholes=all_wormholes(game),
        custodians=game.custodians,
        speaker=game.speaker,
        active=game.active,
        initiative_zero=game.initiative_zero,
        initiative_order=tuple(initiative_order(game)),
        players=_players(game, seat),
        you=None if seat is None else _own(game, seat, returned),
        strategy_goods=dict(sorted(game.strategy_goods.items())),
        strategic=game.strategic,
        objectives=tuple(public_objectives(game)),
        objectives_left=2 * DEALT_PER_STAGE - game.objectives_dealt,
        laws=dict(sorted(game.laws.items())),
        effects=game.effects,
        playing=game.playing,
        tactical=game.tactical,
        combat=_combat(game),
        hits=tuple(HitsView(it.victim, it.area, it.count) for it in game.hits),
        council=_council(game),
        due=game.due,
        offers=tuple(_offer(offer, seat) for offer in game.offers),
        action_deck=len(game.action_deck),
        action_discards=game.action_discards,
        agenda_deck=len(game.agenda_deck),
        agendas_returned=returned,
        agenda_discards=game.agenda_discards,
        secret_deck=len(game.secret_deck),
    )


def view_from(game: Imperium, public: ImperiumView, seat: Seat) -> ImperiumView:
    return replace(
        public,
        seat=seat,
        players=tuple([_with_known(game, other, seat, it) for other, it in enumerate(public.players)]),
        you=_own(game, seat, public.agendas_returned),
        offers=tuple(_offer(offer, seat) for offer in game.offers),
    )


@lru_cache(maxsize=128)
def _public_players(position: bytes) -> list[PlayerView]:
    """Filled by the first view of a position. A table shows it to every seat, and most moves keep it."""
    return []


def _players(game: Imperium, viewer: Seat | None) -> tuple[PlayerView, ...]:
    # The decks are half of the state, and no part of a player.
    board = replace(game, action_deck=[], action_discards=(), agenda_deck=[], secret_deck=[])
    if not (public := _public_players(_encode(board))):
        objectives = public_objectives(board)
        public[:] = [_player(board, seat, objectives) for seat in range(len(board.players))]
    return tuple([_with_known(game, seat, viewer, _copy_player(it)) for seat, it in enumerate(public)])


def _with_known(game: Imperium, seat: Seat, viewer: Seat | None, player: PlayerView) -> PlayerView:
    secrets = game.secrets[seat]
    if not secrets.seen and not secrets.shown and len(player.known_notes) == player.notes:
        return player
    return replace(
        player,
        known_cards=tuple([card for knower, card in secrets.seen if knower == viewer]),
        known_secrets=tuple([card for knower, card in secrets.shown if knower == viewer]),
        known_notes=tuple(known_in_hand(game, seat, viewer)),
    )


def _player(game: Imperium, seat: Seat, objectives: list[str]) -> PlayerView:
    """As a spectator sees it."""
    player, secrets, owned = game.players[seat], game.secrets[seat], sheet(game.players[seat])
    areas = sorted(player.units)
    resources, influence = (
        worths(game, seat, player.planets, "resources"),
        worths(game, seat, player.planets, "influence"),
    )
    return PlayerView(
        faction=player.faction,
        eliminated=player.eliminated,
        passed=player.passed,
        points=points(player),
        point_sources=player.points,
        scored=player.scored,
        progress={objective: progress(game, seat, objective) for objective in objectives},
        holds_home=holds_home(game, seat),
        units={area: dict(sorted(player.units[area].items())) for area in areas},
        stats={unit: owned.units[unit].id for unit in UNIT_TYPES if unit in owned.units},
        production={area: value for area in areas if (value := production_value(game, seat, area))},
        planets={
            it: PlanetView(resources[it], influence[it], it in player.exhausted) for it in player.planets
        },
        technologies=player.technologies,
        researchable=owned.researchable,
        strategy_cards=player.strategy_cards,
        exhausted=player.exhausted,
        pools={pool: player.pools[pool] for pool in POOLS},
        spare_tokens=spare_tokens(player),
        tokens=player.tokens,
        fleet_limit=fleet_limit(game, seat),
        fleet_pool_cap=fleet_pool_cap(game, seat),
        trade_goods=player.trade_goods,
        commodities=player.commodities,
        action_cards=len(secrets.action_cards),
        known_cards=(),
        secret_objectives=len(secrets.objectives),
        reviving=player.reviving,
        neighbours=tuple(neighbours(game, seat)),
        votes=votes_available(game, seat),
        trade_good_value=trade_good_value(game, seat),
        assimilated=dict(player.assimilated),
        known_secrets=(),
        notes=len(secrets.notes),
        known_notes=tuple(known_in_hand(game, seat, None)),
        foreign_notes=player.foreign_notes,
        notes_in_play=player.notes,
        tiles=dict(Counter(sorted(SYSTEMS[tile].back for tile in secrets.tiles))) if secrets.tiles else {},
    )


def _own(game: Imperium, seat: Seat, returned: tuple[tuple[int, Seat], ...]) -> OwnView:
    secrets, action = game.secrets[seat], game.tactical
    moving = (
        game.active == seat
        and game.strategic is None
        and (action is None or action.stage in ("activation", "movement"))
    )
    return OwnView(
        action_cards=secrets.action_cards,
        secret_objectives={objective: progress(game, seat, objective) for objective in secrets.objectives},
        agendas=tuple([(at, game.agenda_deck[at][0]) for at, seer in returned if seer == seat]),
        draft=_offer(secrets.draft, seat) if secrets.draft else None,
        partners=tuple(
            PartnerView(
                other,
                may_trade_cards(game, seat, other),
                tuple(promises(game, other)),
                tuple(might_be_in_hand(game, other, seat)),
            )
            for other in partners(game, seat)
        ),
        reach=Navigator(game, seat).routes(action.system if action else None) if moving else {},
        notes=tuple(in_hand(game, seat)),
        tiles=secrets.tiles,
        audience=secrets.audience,
        unshown=unshown(game, seat),
    )


def _offer(offer: Offer, viewer: Seat | None) -> OfferView:
    def seen(goods: Goods) -> GoodsView:
        shown = goods if viewer in (offer.seat, offer.partner) else Goods()
        cards, notes = len(goods.action_cards), int(goods.note is not None)
        return GoodsView(goods.trade_goods, goods.commodities, cards, shown.action_cards, notes, shown.note)

    return OfferView(
        offer.seat, offer.partner, seen(offer.gives), seen(offer.asks), offer.promise, offer.remark
    )


def _combat(game: Imperium) -> CombatView | None:
    if (fight := game.combat) is None:
        return None
    attacker, defender = (
        SideView(it.seat, it.dice, combat_hits(game, it), len(it.enlisted))
        for it in (fight.attacker, fight.defender)
    )
    return CombatView(fight.area, attacker, defender, fight.round, fight.retreating)


def _council(game: Imperium) -> CouncilView | None:
    if (floor := game.council) is None:
        return None
    return CouncilView(
        floor.agenda, tuple(outcomes(game, floor.agenda)), floor.votes, dict(tally(game)), floor.outcome
    )
