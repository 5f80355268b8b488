"""What a seat knows, built by adding what it may see."""

from msgspec import Struct

from starhall.games.rftg.components.cards import CardId
from starhall.games.rftg.components.powers import Good
from starhall.games.rftg.consume import sale_price
from starhall.games.rftg.prices import Quote, Way, quotes, ways_to_place
from starhall.games.rftg.rounds import chosen_phases
from starhall.games.rftg.scoring import Score, score
from starhall.games.rftg.state import Action, Phase, Player, Race, RaceOptions, Stage
from starhall.kernel.records import Seat


class GoodView(Struct, frozen=True):
    """Nobody knows which card a good is. `price` is what the Trade bonus would sell it for."""

    world: CardId
    kind: Good
    price: int


class PlayerView(Struct, frozen=True):
    """What everyone can see of a player."""

    tableau: tuple[CardId, ...]
    goods: tuple[GoodView, ...]
    hand_size: int
    chips: int
    military: int
    special_military: dict[str, int]
    """More military against the worlds of a kind of good, or with a keyword."""
    score: Score
    actions: tuple[Action, ...]
    ready: bool
    """Has made a face-down choice."""
    placing: CardId | None
    owes: int | None
    exploring: int
    discards: int
    shown: tuple[CardId, ...]
    used: tuple[str, ...]
    guess: int | None
    producing: tuple[CardId, ...]
    """The worlds that are about to get a good, once the others have chosen theirs."""


class OwnView(Struct, frozen=True):
    """What only the seat itself knows."""

    seat: Seat
    hand: tuple[CardId, ...]
    explored: tuple[CardId, ...]
    choice: tuple[str, ...] | None
    discards: tuple[CardId, ...]
    quotes: dict[CardId, Quote]
    """For each card of the hand."""
    ways: tuple[Way, ...]
    """For the revealed card, while the way of placing it is still to be chosen."""


class RaceView(Struct, frozen=True):
    options: RaceOptions
    round: int
    stage: Stage
    repeat: bool
    phases: tuple[Phase, ...]
    """This round's phases once the action cards are revealed; a doubled one is there twice."""
    first: Seat
    pool: int
    deck: int
    discard: int
    open_discards: tuple[CardId, ...]
    players: tuple[PlayerView, ...]
    me: OwnView | None
    """None for a spectator."""


def view(race: Race, seat: Seat | None) -> RaceView:
    return RaceView(
        options=race.options,
        round=race.round,
        stage=race.stage,
        repeat=race.repeat,
        phases=tuple([phase for phase, _ in chosen_phases(race)]),
        first=race.order()[0],
        pool=race.pool,
        deck=len(race.deck),
        discard=sum(map(len, race.discard_piles)),
        open_discards=tuple(race.open_discards),
        players=tuple([_public(race, player) for player in race.players]),
        me=None if seat is None else _own(race, seat),
    )


def _public(race: Race, player: Player) -> PlayerView:
    empire, cards = race.empire(player), race.cards
    special: dict[str, int] = {}
    for power in empire.special_military:
        against = str(power.good or power.keyword)
        special[against] = special.get(against, 0) + power.n
    goods = [
        GoodView(world, kind, sale_price(race, player, world))
        for world in sorted(player.goods)
        if (kind := cards[world].good) is not None
    ]
    return PlayerView(
        tableau=player.tableau,
        goods=tuple(goods),
        hand_size=len(player.hand),
        chips=player.chips,
        military=empire.military,
        special_military=special,
        score=score(race, player),
        actions=player.actions,
        ready=player.choice is not None,
        placing=player.placing,
        owes=player.owes,
        exploring=len(player.explored),
        discards=len(player.discards),
        shown=player.shown,
        used=player.used,
        guess=player.guess,
        producing=player.produced,
    )


def _own(race: Race, seat: Seat) -> OwnView:
    player, cards = race.players[seat], race.cards
    ways = []
    if player.placing is not None and player.owes is None:
        ways = ways_to_place(race, player, cards[player.placing], len(player.hand))
    return OwnView(
        seat=seat,
        hand=tuple(player.hand),
        explored=tuple(player.explored),
        choice=player.choice,
        discards=tuple(player.discards),
        quotes=quotes(race, player),
        ways=tuple(ways),
    )
