"""What a seat knows, built by adding what it may see."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import TRACKS, Action, Effect, TrackId
from starhall.games.transgalactica.exploration import paid_steps
from starhall.games.transgalactica.income import income_payouts
from starhall.games.transgalactica.missions import mission_limit
from starhall.games.transgalactica.outposts import harvests, mining_payouts, next_ore
from starhall.games.transgalactica.quotes import Quotes, quotes
from starhall.games.transgalactica.rewards import Payout, added_up
from starhall.games.transgalactica.rounds import military_scores, next_order
from starhall.games.transgalactica.scoring import GoalScore, Score, goal_score, score
from starhall.games.transgalactica.standing import level, planets, rule_total
from starhall.games.transgalactica.state import Galaxy, NodeId, Office, Placement, Player, Site, Stage
from starhall.games.transgalactica.tracks import unlocked_fleet
from starhall.kernel.records import Seat


class Settings(Struct, frozen=True):
    captains: int
    rounds: int
    pack: bool
    """The components are a pack's, and not the game's own."""


class Amounts(Struct, frozen=True):
    ore: int
    energy: int
    alien: int
    credit: int
    any: int
    vp: int


class Earning(Struct, frozen=True):
    source: Ref
    effects: tuple[Effect, ...]


class Earnings(Struct, frozen=True):
    total: Amounts
    """The plain gains, added up."""
    others: tuple[Earning, ...]
    """What is not in `total`: steps, choices and deals."""
    lines: tuple[Earning, ...]
    """Everything, by its source."""


class Workers(Struct, frozen=True):
    captains: int
    """Not yet placed."""
    crew: int
    """Mobilized, placed or not. The lieutenant is apart, and also takes a crew space."""
    ready_crew: int
    pods: int
    lieutenant: bool
    ready_lieutenant: bool


class PlayerView(Struct, frozen=True):
    ability: str | None
    wealth: tuple[str, ...]
    ore: int
    energy: int
    alien: int
    credit: int
    markers: int
    workers: Workers
    levels: dict[TrackId, int]
    """Where the markers stand."""
    reach: dict[TrackId, int]
    """The levels that count for access and requirements."""
    ships: tuple[NodeId, ...]
    steps: int
    """Of an exploration move, paid with energy. `free_steps` come on top."""
    free_steps: int
    outposts: tuple[NodeId, ...]
    outpost_ore: int | None
    """What the next one costs. None when all are built."""
    own_planets: tuple[str, ...]
    segment: int
    technologies: tuple[str, ...]
    missions: tuple[str, ...]
    mission_limit: int
    completed: tuple[str, ...]
    pirates: tuple[str, ...]
    mining: tuple[str, ...]
    fleet: tuple[str, ...]
    """In the order of the trade track. The first `fleet_unlocked` have moved to the income track."""
    fleet_unlocked: int
    tokens: tuple[str, ...]
    spent: tuple[str, ...]
    reserve: tuple[str, ...]
    used: tuple[Ref, ...]
    """Powers with a limit, once for each use this round."""
    passed: bool
    skipping: bool
    double_income: bool
    income: Earnings
    """Next round's, as things stand. It is doubled if it will be."""
    mines: Earnings
    """What a mining action pays."""
    harvest: int
    """How many resources collecting gives."""
    military_vp: int
    """At clean-up, as things stand."""
    score: Score
    """Without the goal until the end."""
    goals: tuple[str, ...]
    """Empty until the end."""


class OwnView(Struct, frozen=True):
    seat: Seat
    goals: dict[str, GoalScore]
    score: Score
    quotes: Quotes


class GalaxyView(Struct, frozen=True):
    options: Settings
    round: int
    stage: Stage
    order: tuple[Seat, ...]
    next_order: tuple[Seat, ...]
    active: Seat | None
    following: Action | None
    """The action that the others are being offered."""
    passes: int
    wormhole_open: bool
    may_share: bool
    placements: tuple[Placement, ...]
    sites: dict[NodeId, Site]
    stacks: dict[str, tuple[str, ...]]
    """Bonus tokens by `track:level` or `round:number`, from the top."""
    technologies: tuple[tuple[str, ...], ...]
    """A row for each level, matching the track's `card_slots`. So are the `missions`."""
    missions: tuple[tuple[str, ...], ...]
    mission_decks: tuple[int, ...]
    mining_token: str | None
    mining_stack: int
    decrees: tuple[str, ...]
    senate: dict[str, Office]
    """The offices that have a decree."""
    wealth_offer: tuple[tuple[str, ...], ...]
    ability_offer: tuple[str, ...]
    players: tuple[PlayerView, ...]
    me: OwnView | None
    """None for a spectator."""


def view(game: Galaxy, seat: Seat | None) -> GalaxyView:
    levels = [game.box.missions[it].level for it in game.mission_deck]
    return GalaxyView(
        options=Settings(game.captains, game.last_round, game.options.pack is not None),
        round=game.round,
        stage=game.stage,
        order=game.order,
        next_order=next_order(game),
        active=game.active,
        following=game.following,
        passes=game.passes,
        wormhole_open=game.wormhole_open,
        may_share=game.may_share,
        placements=game.placements,
        sites={it: game.sites[it] for it in game.chart.routes},
        stacks=dict(sorted(game.stacks.items())),
        technologies=game.technologies,
        missions=game.missions,
        mission_decks=(levels.count(1), levels.count(2)),
        mining_token=game.mining_token,
        mining_stack=len(game.mining_stack),
        decrees=game.decrees,
        senate=dict(sorted(game.senate.items())),
        wealth_offer=game.wealth_offer,
        ability_offer=game.ability_offer,
        players=tuple(_public(game, *it) for it in zip(game.players, military_scores(game), strict=True)),
        me=None if seat is None else _own(game, seat),
    )


def view_from(game: Galaxy, public: GalaxyView, seat: Seat) -> GalaxyView:
    """Most moves change nothing that a rival's quotes depend on, so those are remembered."""
    mine = _bearing_on(game, seat)
    packless = replace(mine, options=replace(game.options, pack=None))
    if not (own := _remembered(seat, hash(game.options.pack), encode(packless))):
        own.append(_own(mine, seat))
    return replace(public, me=own[0])


@lru_cache(maxsize=1024)
def _remembered(seat: Seat, pack: int, position: bytes) -> list[OwnView]:
    """Filled by the first caller."""
    return []


def _bearing_on(game: Galaxy, seat: Seat) -> Galaxy:
    """Without what changes often, and is no part of the seat's own view."""
    players = [Player(captains=0, technologies=it.technologies) for it in game.players]
    players[seat] = game.players[seat]
    active = seat if game.active == seat else None
    following = game.following if game.active == seat else None
    return replace(game, players=players, active=active, following=following, passes=0)


def _earnings(payouts: Sequence[Payout]) -> Earnings:
    stock, picks, vp, others = added_up(payouts)
    lines = tuple(Earning(*it) for it in payouts)
    return Earnings(Amounts(*stock, picks, vp), tuple(Earning(*it) for it in others), lines)


def _public(game: Galaxy, player: Player, military_vp: int) -> PlayerView:
    over, hauls, lieutenant = game.stage == "over", harvests(game, player), player.lieutenant
    return PlayerView(
        ability=player.ability,
        wealth=player.wealth,
        ore=player.ore,
        energy=player.energy,
        alien=player.alien,
        credit=player.credit,
        markers=player.markers,
        workers=Workers(
            player.captains,
            player.crew,
            player.ready_crew,
            player.pods,
            lieutenant != "none",
            lieutenant == "ready",
        ),
        levels={it: player.levels[it] for it in TRACKS},
        reach={it: level(game, player, it) for it in TRACKS},
        ships=player.ships,
        steps=paid_steps(game, player),
        free_steps=rule_total(game, player, "extra_move"),
        outposts=player.outposts,
        outpost_ore=next_ore(game, player),
        own_planets=tuple(it.id for it in planets(game, player) if it.type == "special"),
        segment=player.segment,
        technologies=player.technologies,
        missions=player.missions,
        mission_limit=mission_limit(game, player),
        completed=player.completed,
        pirates=player.pirates,
        mining=player.mining,
        fleet=player.fleet,
        fleet_unlocked=len(unlocked_fleet(game, player)),
        tokens=player.tokens,
        spent=player.spent,
        reserve=player.reserve,
        used=player.used,
        passed=player.passed,
        skipping=player.skipping,
        double_income=player.double_income,
        income=_earnings(income_payouts(game, player) * (1 + player.double_income)),
        mines=_earnings(mining_payouts(game, player)),
        harvest=sum(hauls[0]) if hauls else 0,
        military_vp=military_vp,
        score=score(game, player, with_goal=over),
        goals=player.goals if over else (),
    )


def _own(game: Galaxy, seat: Seat) -> OwnView:
    player = game.players[seat]
    goals = {it: goal_score(game, player, it) for it in player.goals}
    return OwnView(seat, goals, score(game, player, with_goal=True), quotes(game, seat))
