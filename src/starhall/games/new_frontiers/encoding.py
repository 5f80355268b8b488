"""New Frontiers in numbers, for the learning libraries. The names come from the pack."""

from collections.abc import Iterator, Sequence
from typing import get_args

from starhall.games.new_frontiers.components.box import Ability, open_box
from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.components.powers import GOODS, AnyGood, Good
from starhall.games.new_frontiers.components.tiles import Tile
from starhall.games.new_frontiers.goals import GOALS_DRAWN, REVEAL
from starhall.games.new_frontiers.powers import BONUS
from starhall.games.new_frontiers.settle import COLONISTS, Progress
from starhall.games.new_frontiers.state import GOODS_IN_BOX, MOST_SPACES, WORLD_LIMIT, Action, Ending
from starhall.kernel.encoding import Code, Few, Listed, Names, Pile, Scheme, spell
from starhall.kernel.records import PASS

VERSION = 1

KINDS = (
    "action", "consume", "develop", "discard", "explore", "goal", "goal_order", "goods", "home", "kind",
    "power", "reveal", "sell", "settle", "shortage", "stockpile_credits", "stockpile_goods",
    "stockpile_world", "windfall",
)  # fmt: skip
SEATS = 5
COLONIES = 16
DEVELOPMENTS = MOST_SPACES + 1


def _swaps(abilities: Sequence[Ability], planets: Sequence[Tile]) -> Iterator[str]:
    worlds = [it for it in planets if it.type == "world"]
    for ability in abilities:
        if ability.power.effect.replace:
            yield from spell("replace", ability.tile, [it.id for it in worlds])
        if limits := ability.power.effect.upgrade:
            yield from (
                f"upgrade:{old.id}:{new.id}"
                for old in planets
                for new in worlds
                if not (old.military or new.military)
                and (old.kind == new.kind or "any" in (old.kind, new.kind))
                and limits.least <= new.cost - old.cost <= limits.most
            )


def scheme(pack: str | None) -> Scheme:
    box = open_box(pack)
    played, abilities = [it for it in box.tiles.values() if not it.out_of_play], list(box.abilities.values())
    habitable = [it for it in played if it.type != "development"]
    tiles, planets = Names(it.id for it in played), Names(it.id for it in habitable)
    homes = Names(it.id for it in played if it.type == "home")
    worlds, developments = Names(box.worlds), Names(it.id for it in box.developments)
    yielding = Names(it.id for it in habitable if it.goods != "none")
    scorers = Names(it.id for it in played if it.score)
    powers, goods = Names(box.abilities), Names(GOODS)
    boosts = Listed(Names(it.id for it in abilities if it.power.cost and not it.power.effect.gains))
    refilling = [it for it in abilities if it.power.effect.windfall]
    refills = Names([BONUS], (it.id for it in refilling))
    aimed = [it.power for it in abilities if it.power.target]
    settling = Names(spell(("settle", "conquer"), worlds), _swaps(abilities, habitable))
    every_good = Listed(goods, sum(GOODS_IN_BOX.values()))
    return Scheme(
        version=VERSION,
        actions=Names(
            [PASS, COLONISTS, REVEAL],
            spell("action", get_args(Action)),
            spell("home", homes),
            spell(("explore", "discard", "stock"), worlds),
            spell("develop", developments),
            settling,
            spell("power", powers),
            spell("kind", GOODS),
            spell(("good", "sell", "stock"), yielding),
            spell("stock", range(1, GOALS["sales_tax"].most + 1)),
            spell("produce", [it.id for it in habitable if it.goods == "production"]),
            spell("produce", [it.id for it in habitable if it.goods == "windfall"], refills),
            spell(("keep", "bottom"), GOALS),
        ),
        kinds=KINDS,
        view={
            "FrontiersView": {
                "actions": Listed(Names(get_args(Action))),
                "track": SEATS,
                "order": SEATS,
                "market": developments,
                "offer": Pile(worlds),
                "meters": 4,
                "endings": Listed(Names(get_args(Ending))),
                "goals": Listed(Names(GOALS)),
                "players": SEATS,
            },
            "PlayerView": {
                "home": homes,
                "colonies": Listed(planets, COLONIES),
                "developments": Listed(developments, DEVELOPMENTS),
                "explored": Listed(worlds),
                "goods": COLONIES,
                "special_military": sum(it.times for it in aimed if it.effect.military),
                "fresh": Listed(tiles, COLONIES),
                "used": Listed(powers, 64),
                "kinds": Names(box.wild),
                "produced": every_good,
                "consumed": every_good,
            },
            "GoodView": {"world": Code(yielding)},
            "SpecialMilitary": {"against": Code(Names(it.target for it in aimed))},
            "Stockpile": {
                "goods": Listed(goods, GOALS["resource_stockpile"].most),
                "worlds": Listed(worlds, GOALS["exploration"].most),
            },
            "OwnView": {
                "developments": developments,
                "worlds": worlds,
                "drawn_goals": GOALS_DRAWN,
                "goal_stack": len(GOALS),
            },
            "Score": {"bonuses": scorers, "counted": (scorers, Few(tiles, COLONIES + DEVELOPMENTS))},
            "DevelopmentQuote": {"boosts": boosts},
            "WorldQuote": {
                "ways": 1 + WORLD_LIMIT + sum(it.power.effect.replace for it in abilities),
                "boosts": boosts,
            },
            "Way": {
                "option": Code(settling),
                "world": Code(worlds),
                "gives_up": Code(tiles),
                "power": Code(powers),
            },
        },
        context={
            "action": (Action | None,),
            "bonus": (bool,),
            "goal": (GoalId,),
            "good": (Good,),
            "left": (int,),
            "most": (int,),
            "picked": (tuple[str, ...], Listed(planets)),
            "power": (str, powers),
            "prices": (dict[str, int], yielding),
            "progress": (Progress,),
            "scoring": (bool,),
            "sources": (
                tuple[tuple[str, AnyGood], ...],
                1 + sum(it.power.times for it in refilling),
                Code(refills),
            ),
            "tile": (str | None, tiles),
            "totals": (dict[Good, int],),
            "useful": (bool,),
            "uses": (dict[str, int], powers),
            "world": (str, planets),
        },
    )
