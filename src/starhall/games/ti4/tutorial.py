"""The tutorial's positions and moves. Its words are in web/src/games/ti4/tutorial."""

from starhall.games.ti4 import RULES
from starhall.games.ti4.action_phase import next_turn
from starhall.games.ti4.agenda_phase import agenda_phase
from starhall.games.ti4.rounds import begin_round, end_round, hold_strategy_cards
from starhall.games.ti4.setup import SUGGESTED
from starhall.games.ti4.state import Force, Goods, Imperium, Offer, Player, Points, minus, plus
from starhall.games.ti4.status_phase import status_phase
from starhall.kernel.lessons import Chapter, Opening, Tutorial, opening
from starhall.kernel.machine import Machine

_HOME, _ARNOR_AND_LOR, _TARMANN, _WELLON, _SAUDOR, _EMPTY = "1", "36", "22", "19", "23", "50"
_SHARING = "tactic:[1-7] fleet:[3-9]"
"""Any sharing of command tokens that keeps the fleets and allows a tactical action."""
_RIVALS_SHARE = dict.fromkeys((1, 2), "tactic:5 fleet:3")
_FLEET = f"move:carrier:.* {'load:.* ' * 4} {'move:cruiser:.* ' * 2}"
_CARDS = (["leadership", "technology"], ["diplomacy", "trade"], ["politics", "warfare"])


def _galaxy() -> Imperium:
    """The booklet's first game for three, with the learner as Sol and the speaker."""
    options = {"first_game": True, "factions": ["sol", "xxcha", "hacan"]}
    machine, _ = Machine.start(RULES, 3, 1, options)
    while (prompt := machine.prompts()[0]).kind == "deploy":
        machine.apply(prompt.seat, SUGGESTED)
    game: Imperium = machine.state
    game.speaker, game.objectives = 0, ("intimidate_council", "expand_borders")
    return game


def _occupy(player: Player, units: dict[str, Force], *planets: str) -> None:
    player.units |= units
    player.planets = plus(player.planets, *planets)


def _last_to_act(game: Imperium) -> Opening:
    """The action phase, with every strategy card used. The rivals have passed."""
    game.phase = "action"
    for seat, player in enumerate(game.players):
        hold_strategy_cards(game, seat, _CARDS[seat])
        player.exhausted, player.passed = plus(player.strategy_cards), seat > 0
    steps = [next_turn(-1), status_phase(), agenda_phase(), end_round()]
    return opening(RULES, game, steps, in_round=game.round)


def _lone_carrier() -> Opening:
    game = _galaxy()
    game.players[0].units[_HOME] = {"carrier": 1}
    return _last_to_act(game)


def _strategy() -> Opening:
    game = _galaxy()
    game.round = 0
    return opening(RULES, game, [begin_round()])


def _battle() -> Opening:
    """With this fleet, the dice give one hit to each side, as the lesson tells."""
    game = _galaxy()
    sol, xxcha, _ = game.players
    sol.units = {
        _EMPTY: {"carrier": 1, "cruiser": 2, "fighter": 1, "infantry": 3},
        "jord": {"infantry": 2, "space_dock": 1},
    }
    _occupy(xxcha, {_SAUDOR: {"cruiser": 1}, "saudor": {"infantry": 1}}, "saudor")
    game.round = 2
    return _last_to_act(game)


def _deals() -> Opening:
    game = _galaxy()
    sol, _, hacan = game.players
    sol.commodities, hacan.commodities = 3, 3
    game.offers = (Offer(2, 0, Goods(commodities=3), Goods(commodities=3)),)
    game.secrets[0].action_cards = ("mining_initiative",)
    game.action_deck = list(minus(tuple(game.action_deck), "mining_initiative"))
    _occupy(sol, {"arnor": {"infantry": 1}}, "arnor")
    game.round = 2
    return _last_to_act(game)


def _status() -> Opening:
    game = _galaxy()
    _occupy(game.players[0], {_TARMANN: {"cruiser": 1}, _WELLON: {"cruiser": 1}})
    game.round = 2
    return _last_to_act(game)


def _throne() -> Opening:
    game = _galaxy()
    sol = game.players[0]
    _occupy(sol, {_TARMANN: {"carrier": 1, "infantry": 2}}, "lor", "saudor")
    for player, points in zip(game.players, (8, 7, 6), strict=True):
        player.points = (Points("imperial", points),)
    game.agenda_deck.sort(key=lambda it: it[0] != "mutiny")
    game.round = 6
    return _last_to_act(game)


TUTORIAL = Tutorial(
    {
        "expansion": Chapter(
            _lone_carrier,
            {
                "move": f"activate:{_ARNOR_AND_LOR} move:carrier:1 {'load:infantry:jord ' * 2} done",
                "land": "land:infantry:arnor land:infantry:lor done",
            },
        ),
        "production": Chapter(
            _lone_carrier,
            {"activate": f"activate:{_HOME} done", "build": "build:dreadnought:1 done exhaust:jord"},
        ),
        "strategy": Chapter(
            _strategy,
            {
                "pick": "pick:leadership",
                "second": "pick:technology",
                "primary": "strategic:technology",
                "research": "research:gravity_drive",
                "follow": "follow",
                "decline": "pass",
            },
            {1: "pick:trade pick:warfare strategic:trade", 2: "pick:construction pick:politics"},
        ),
        "battle": Chapter(
            _battle,
            {
                "attack": f"activate:{_SAUDOR} {_FLEET} done",
                "lose": "lose:fighter",
                "land": f"{'land:infantry:saudor ' * 3} done",
            },
        ),
        "deals": Chapter(
            _deals, {"accept": "accept:2", "card": "play:mining_initiative", "planet": "planet:jord"}
        ),
        "status": Chapter(
            _status, {"pass": "pass", "score": "score:intimidate_council", "tokens": _SHARING}, _RIVALS_SHARE
        ),
        "throne": Chapter(
            _throne,
            {
                "move": f"activate:18 move:carrier:{_TARMANN} load:.* load:.* done",
                "custodians": f"lift {'exhaust:.* ' * 3}",
                "land": f"{'land:infantry:mecatol_rex ' * 2} done",
                "pass": "pass",
                "tokens": _SHARING,
                "vote": f"vote:for {'exhaust:.* ' * 4} done",
            },
            _RIVALS_SHARE | {1: f"{_RIVALS_SHARE[1]} vote:against exhaust:archon_ren"},
        ),
    },
    idle=("pass", "done", "hold", "stay", "abstain"),
)
