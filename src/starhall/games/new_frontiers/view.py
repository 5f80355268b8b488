"""What a seat knows, built by adding what it may see."""

from msgspec import Struct
from msgspec.structs import replace

from starhall.games.new_frontiers.components.box import PowerId
from starhall.games.new_frontiers.components.goals import GoalId
from starhall.games.new_frontiers.components.powers import Good, Match
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.empire import Modifier, military, sale_prices, spaces
from starhall.games.new_frontiers.quotes import DevelopmentQuote, WorldQuote, development_quotes, world_quotes
from starhall.games.new_frontiers.scoring import GoalScore, Score, goal_score, score
from starhall.games.new_frontiers.state import (
    ACTIONS,
    FEWEST_COLONISTS,
    MOST_COLONIES,
    MOST_SPACES,
    POOL_PER_PLAYER,
    Action,
    Ending,
    Frontiers,
    Player,
    Stage,
)
from starhall.kernel.records import Seat


class Settings(Struct, frozen=True):
    first_game: bool
    goals: bool
    max_rounds: int
    pack: bool
    """The tiles are a pack's, and not the game's own."""


class GoodView(Struct, frozen=True):
    world: TileId
    kind: Good
    price: int | None
    """With trade powers. None if it cannot be sold."""


class SpecialMilitary(Struct, frozen=True):
    against: Match
    amount: int


class Stockpile(Struct, frozen=True):
    goods: tuple[Good, ...]
    worlds: tuple[TileId, ...]
    credits: int


class PlayerView(Struct, frozen=True):
    mat: int
    home: TileId | None
    colonies: tuple[TileId, ...]
    developments: tuple[TileId, ...]
    spaces: int
    explored: tuple[TileId, ...]
    goods: tuple[GoodView, ...]
    credits: int
    chips: int
    colonists: int
    """On the mat."""
    military: int
    temporary_military: int
    special_military: tuple[SpecialMilitary, ...]
    stockpile: Stockpile
    score: Score
    fresh: tuple[TileId, ...]
    """Placed in this action, so their powers are off. This and the rest last for one action."""
    used: tuple[PowerId, ...]
    kinds: dict[TileId, Good]
    produced: tuple[Good, ...]
    consumed: tuple[Good, ...]


class OwnView(Struct, frozen=True):
    seat: Seat
    developments: dict[TileId, DevelopmentQuote]
    worlds: dict[TileId, WorldQuote]
    hidden_goal: GoalId | None
    drawn_goals: tuple[GoalId, ...]
    goal_scores: dict[GoalId, GoalScore]
    """How the seat stands on those goals."""
    goal_stack: tuple[GoalId | None, ...]
    """From the top, with those that the seat put there."""


class Disc(Struct, frozen=True):
    seat: Seat
    selected: Action | None


class Meter(Struct, frozen=True):
    """An ending comes when `now`, going up or down from `start`, reaches `end`."""

    ending: Ending
    start: int
    now: int
    end: int
    triggered: bool


class FrontiersView(Struct, frozen=True):
    options: Settings
    round: int
    stage: Stage
    actions: tuple[Action, ...]
    track: tuple[Disc, ...]
    action: Action | None
    order: tuple[Seat, ...]
    """Of the action being played, from its selector."""
    produce_credits: int
    market: dict[TileId, int]
    offer: tuple[TileId, ...]
    """The worlds to pick from in Explore."""
    bag: int
    supply: dict[Good, int]
    pool: int
    colonists: int
    meters: tuple[Meter, ...]
    endings: tuple[Ending, ...]
    """Any makes this the last round."""
    goals: tuple[GoalId, ...]
    goal_stack: int
    goal_holder: Seat | None
    """Who has the hidden goal."""
    players: tuple[PlayerView, ...]
    me: OwnView | None
    """None for a spectator."""


def view(game: Frontiers, seat: Seat | None) -> FrontiersView:
    options, selected = game.options, game.selected
    return FrontiersView(
        options=Settings(options.first_game, options.goals, options.max_rounds, options.pack is not None),
        round=game.round,
        stage=game.stage,
        actions=ACTIONS[options.goals],
        track=tuple(
            Disc(it, selected[at] if at < len(selected) else None) for at, it in enumerate(game.track)
        ),
        action=game.action,
        order=game.order,
        produce_credits=game.produce_credits,
        market=dict(game.market),
        offer=tuple(game.table) if game.action == "explore" else (),
        bag=len(game.bag),
        supply=dict(game.supply),
        pool=game.pool,
        colonists=game.colonists,
        meters=meters(game),
        endings=game.endings,
        goals=game.goals,
        goal_stack=len(game.goal_stack),
        goal_holder=None if game.hidden_goal is None else game.hidden_goal[0],
        players=tuple(_public(game, player) for player in game.players),
        me=None if seat is None else _own(game, seat),
    )


def view_from(game: Frontiers, public: FrontiersView, seat: Seat) -> FrontiersView:
    return replace(public, me=_own(game, seat))


def meters(game: Frontiers) -> tuple[Meter, ...]:
    players = game.players
    pool = POOL_PER_PLAYER * len(players)
    readings: dict[Ending, tuple[int, int, int]] = {
        "developments": (0, max(spaces(game, it) for it in players), MOST_SPACES + 1),
        "colonies": (1, max(len(it.colonies) for it in players), MOST_COLONIES + 1),
        "colonists": (pool - len(players), game.colonists, FEWEST_COLONISTS - 1),
        "pool": (pool, max(0, game.pool), 0),
    }
    return tuple(Meter(ending, *it, ending in game.endings) for ending, it in readings.items())


def _public(game: Frontiers, player: Player) -> PlayerView:
    prices = sale_prices(game, player) if player.goods else {}
    strength, lasting = Modifier(game, player, "military"), military(game, player)
    return PlayerView(
        mat=player.mat,
        home=player.home,
        colonies=player.colonies,
        developments=player.developments,
        spaces=spaces(game, player),
        explored=player.explored,
        goods=tuple(
            GoodView(it, player.goods[it], prices.get(it)) for it in player.colonies if it in player.goods
        ),
        credits=player.credits,
        chips=player.chips,
        colonists=player.colonists,
        military=lasting,
        temporary_military=strength.general - lasting,
        special_military=tuple(SpecialMilitary(*it) for it in strength.special),
        stockpile=Stockpile(player.stocked_goods, player.stocked_worlds, player.stocked_credits),
        score=score(game, player),
        fresh=player.fresh,
        used=player.used,
        kinds=dict(sorted(player.kinds.items())),
        produced=player.produced,
        consumed=player.consumed,
    )


def _own(game: Frontiers, seat: Seat) -> OwnView:
    hidden = game.hidden_goal[1] if game.hidden_goal and game.hidden_goal[0] == seat else None
    drawn = game.drawn_goals if game.order[:1] == (seat,) else ()
    return OwnView(
        seat=seat,
        developments=development_quotes(game, seat),
        worlds=world_quotes(game, seat),
        hidden_goal=hidden,
        drawn_goals=drawn,
        goal_scores={goal: goal_score(game, game.players[seat], goal) for goal in (hidden, *drawn) if goal},
        goal_stack=tuple(it.goal if it.placed_by == seat else None for it in game.goal_stack),
    )
