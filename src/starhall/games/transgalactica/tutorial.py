"""The tutorial's positions and moves. Its words are in web/src/games/transgalactica/tutorial."""

from msgspec.structs import replace

from starhall.games.transgalactica import RULES
from starhall.games.transgalactica.rounds import begin_actions, clean_up
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.lessons import Chapter, Opening, Tutorial, opening
from starhall.kernel.machine import Machine

_SEED = 1
"""It deals the map and the cards that the lessons name, and puts the learner first."""


def _draft() -> Opening:
    return Machine.start(RULES, 3, _SEED, {})


def _drafted() -> Galaxy:
    """The learner's merchants start on the second level of trade."""
    game: Galaxy = _draft()[0].state
    game.wealth_offer, game.ability_offer = (), ()
    for player, ability in zip(game.players, ("merchants", "diplomats", "private_omni"), strict=True):
        player.ability = ability
        player.ore, player.energy, player.alien, player.credit = 3, 3, 1, 2
    game.players[0].levels["trade"], game.players[0].markers = 2, 3
    game.players[1].levels["politics"] = 1
    return game


def _acting(game: Galaxy | None = None) -> Opening:
    game = game or _drafted()
    return opening(RULES, game, [begin_actions(), clean_up()], in_round=game.round)


def _pirates() -> Opening:
    game = _drafted()
    game.sites["m6"] = replace(game.sites["m6"], pirate=game.sites["o3"].pirate)
    game.sites["o3"] = replace(game.sites["o3"], pirate=None)
    game.players[0].ships = ("b3",)
    return _acting(game)


def _last_round() -> Opening:
    game = _drafted()
    game.round, me = 5, game.players[0]
    for node in ("b1", "b2", "b3"):
        site = game.sites[node]
        game.sites[node] = replace(site, outposts=(0, None), token=None)
        me.spent += (site.token,) if site.token else ()
        me.outposts += (node,)
    me.segment = len(me.outposts)
    for player, vp in zip(game.players, (38, 47, 44), strict=True):
        player.vp = {"income": vp - 20, "missions": 12, "mining": 8}
    return _acting(game)


TUTORIAL = Tutorial(
    {
        "start": Chapter(
            _draft,
            {"wealth": "wealth:wealth_2:wealth_11", "ability": "ability:merchants", "income": "take:.*"},
            {1: "ability:diplomats", 2: "wealth:wealth_7:wealth_8"},
        ),
        "workers": Chapter(
            _acting,
            {
                "mining": "main:mining",
                "follow": "follow:crew",
                "trade": "main:trade pay:.*",
            },
            {1: "follow:crew main:production"},
        ),
        "map": Chapter(
            _acting,
            {
                "explore": "main:exploration move:0:b1 build:b1",
                "token": "token:basic_credit",
                "planet": "planet:b1:crew",
                "production": "main:production",
                "collect": "take:.*",
            },
        ),
        "cards": Chapter(
            _acting,
            {
                "technology": "main:technology mark mark:survey_industry",
                "politics": "main:politics mission mission:mission_04",
                "mission": "complete:mission_04",
            },
        ),
        "pirates": Chapter(
            _pirates,
            {"military": "main:military pay:.*", "fight": "main:exploration move:0:m6 fight:m6 build:m6"},
        ),
        "ending": Chapter(_last_round, {"senate": "senate:action_planets:prestige", "pass": "pass"}),
    },
    idle=("pass", "done"),
)
