"""The tutorial's positions and moves. Its words are in web/src/games/rftg/tutorial."""

from functools import partial

from starhall.games.rftg import RULES
from starhall.games.rftg.rounds import begin_round
from starhall.games.rftg.setup import set_up
from starhall.games.rftg.state import RaceOptions
from starhall.kernel.lessons import Chapter, Opening, Tutorial, opening

_SPARE = "deserted_alien_library lost_alien_warship rebel_base"
"""Cards that serve only as money."""


def _position(
    tableau: str,
    hand: str,
    *,
    goods: str = "",
    rival: str = "new_sparta",
    chips: tuple[int, int] = (0, 0),
    round: int = 1,
) -> Opening:
    race, _ = set_up(2, RaceOptions())

    def take(cards: str) -> list[str]:
        return [race.deck.pop(race.deck.index(card)) for card in cards.split()]

    me, other = race.players
    me.tableau, me.hand = tuple(take(tableau)), sorted(take(hand))
    other.tableau = tuple(take(rival))
    other.hand = sorted(take("former_penal_colony export_duties pirate_world space_port"))
    me.goods = {world: race.deck.pop() for world in goods.split()}
    me.chips, other.chips = chips
    race.pool -= sum(chips)
    return opening(RULES, race, [begin_round(round)])


TUTORIAL = Tutorial(
    {
        "round": Chapter(
            partial(_position, "earths_lost_colony", "space_marines gem_world avian_uplift_race rebel_base"),
            {"explore": "action:explore_1_1", "keep": "keep:.* keep:.*"},
            {1: "action:explore_5"},
        ),
        "building": Chapter(
            partial(
                _position, "earths_lost_colony", f"space_marines gem_world rebel_outpost {_SPARE}", round=2
            ),
            {
                "develop": "action:develop",
                "marines": "place:space_marines",
                "pay": "pay:(?!gem_world).*",
                "settle": "place:gem_world",
                "pay-world": "pay:.* pay:.*",
            },
            {1: "action:settle place:former_penal_colony"},
        ),
        "conquest": Chapter(
            partial(
                _position,
                "earths_lost_colony space_marines gem_world",
                "avian_uplift_race rebel_base",
                rival="new_sparta rebel_miners",
                round=3,
            ),
            {"settle": "action:settle", "conquer": "place:avian_uplift_race"},
            {1: "action:settle place:former_penal_colony"},
        ),
        "goods": Chapter(
            partial(
                _position,
                "earths_lost_colony space_marines gem_world avian_uplift_race",
                "rebel_base",
                rival="new_sparta rebel_miners outlaw_world",
                round=4,
            ),
            {
                "produce": "action:produce",
                "trade": "action:consume_trade",
                "sell": "good:avian_uplift_race",
                "consume": "good:.*",
            },
            {1: "action:produce action:consume_trade"},
        ),
        "ending": Chapter(
            partial(
                _position,
                "alpha_centauri space_marines gem_world avian_uplift_race tourist_world comet_zone "
                "mining_robots rebel_fuel_cache artist_colony expedition_force drop_ships",
                f"galactic_federation rebel_outpost rebel_homeworld plague_world {_SPARE}",
                goods="gem_world comet_zone",
                rival="new_sparta rebel_miners outlaw_world space_marines rebel_warrior_race spice_world "
                "rebel_underground new_earth alien_robot_sentry",
                chips=(6, 8),
                round=9,
            ),
            {"double": "action:consume_x2", "federation": "place:galactic_federation"},
            {1: "action:develop place:export_duties"},
        ),
    }
)
