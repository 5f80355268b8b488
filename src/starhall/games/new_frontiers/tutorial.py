"""The tutorial's positions and moves. Its words are in web/src/games/new_frontiers/tutorial."""

from functools import partial

from starhall.games.new_frontiers import RULES
from starhall.games.new_frontiers.rounds import begin_round
from starhall.games.new_frontiers.setup import set_up
from starhall.games.new_frontiers.state import SMALL_STACK, Frontiers, FrontiersOptions, Player
from starhall.kernel.lessons import Chapter, Opening, Tutorial, opening

_HOME = "earths_lost_colony"


def _furnish(game: Frontiers, player: Player, names: str) -> None:
    """The home colony is named first."""
    for tile in (game.box.tiles[name] for name in names.split()):
        if tile.kind is None:
            player.developments += (tile.id,)
            game.market[tile.id] -= 1
            continue
        if player.home is None:
            player.home = tile.id
            player.mat = next(mat for mat, sides in game.box.mats.items() if tile.id in sides)
        else:
            game.bag.remove(tile.id)
        player.colonies += (tile.id,)
        game.colonists -= tile.colonists


def _position(
    tiles: str,
    *,
    explored: str = "",
    colonists: int = 0,
    rivals: tuple[str, str] = ("new_sparta", "old_earth"),
    chips: int = 0,
    round: int = 1,
) -> Opening:
    game, _ = set_up(3, FrontiersOptions(first_game=True))
    for face, *_ in game.box.stacks.values():
        game.market[face] = 1 if game.box.tiles[face].size == "large" else SMALL_STACK[3]
    for player, names in zip(game.players, (tiles, *rivals), strict=True):
        _furnish(game, player, names)
        player.credits, player.chips = 3, chips
        game.pool -= chips
    me = game.players[0]
    me.explored, me.colonists = tuple(explored.split()), colonists
    game.bag = [world for world in game.bag if world not in me.explored]
    game.colonists -= colonists
    game.track, game.produce_credits = [0, 1, 2], min(round - 1, 2)
    return opening(RULES, game, [begin_round(round)])


TUTORIAL = Tutorial(
    {
        "round": Chapter(
            partial(_position, _HOME),
            {"develop": "action:develop", "buy": "develop:space_marines"},
            {1: "develop:public_works action:retreat", 2: "action:envoys action:retreat"},
        ),
        "worlds": Chapter(
            partial(_position, f"{_HOME} space_marines", explored="gem_world", colonists=1, round=2),
            {
                "explore": "action:explore",
                "pick": "explore:.*",
                "second": "explore:.*",
                "settle": "settle:gem_world",
            },
            {1: "action:settle", 2: "action:retreat"},
        ),
        "conquest": Chapter(
            partial(_position, f"{_HOME} space_marines gem_world", explored="avian_uplift_race", round=3),
            {"settle": "action:settle", "conquer": "conquer:avian_uplift_race"},
            {1: "action:retreat", 2: "action:envoys action:retreat"},
        ),
        "goods": Chapter(
            partial(_position, f"{_HOME} space_marines gem_world avian_uplift_race", round=4),
            {"produce": "action:produce", "sell": "sell:avian_uplift_race", "consume": "good:.*"},
            {1: "action:trade_consume", 2: "action:retreat"},
        ),
        "ending": Chapter(
            partial(
                _position,
                f"{_HOME} space_marines pan_galactic_league gem_world avian_uplift_race empath_world "
                "comet_zone rebel_miners plague_world",
                explored="asteroid_belt",
                rivals=(
                    "new_sparta drop_ships rebel_underground rebel_warrior_race alien_robot_sentry",
                    "old_earth public_works export_duties spice_world volcanic_world new_vinland",
                ),
                chips=7,
                round=12,
            ),
            {"settle": "action:settle", "eighth": "settle:asteroid_belt"},
            {1: "action:retreat", 2: "action:envoys"},
        ),
    },
    idle=("pass", "colonists"),
)
