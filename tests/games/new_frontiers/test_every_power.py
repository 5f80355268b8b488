"""Each power and "?" line of each tile acts. A tile with a power that no scene here shows fails its test.

A scene is played with the power and without it, and the difference must be what the tile states.
"""

from collections import Counter

import pytest

from starhall.games.new_frontiers.components.powers import Match
from tests.games.new_frontiers.table import BOX, OORT, TILES, frontiers, own_pack, pack_with, playing, seat

PLAIN = {
    "novelty": ["artist_settlement", "devolved_uplift_race", "gem_world"],
    "rare": ["volcanic_world", "rebel_miners", "asteroid_belt"],
    "genes": ["avian_uplift_race", "reptilian_uplift_race", "aquatic_uplift_race"],
    "alien": ["alien_monolith", "alien_sentinels", "alien_robot_sentry"],
}
PRODUCING = {"novelty": "artist_settlement", "rare": "volcanic_world", "alien": "alien_data_repository"}
POWERS = {
    it["id"]: it.get("powers", []) for part in own_pack().values() if isinstance(part, list) for it in part
}


def fitting(match, but, **facts):
    """The tile with the fewest powers that fits."""
    tiles = [it for it in TILES.values() if it.fits(match) and it.id not in (but, OORT) and it.type != "home"]
    stack = TILES[but].stack
    tiles = [it for it in tiles if (stack is None or it.stack != stack)]
    tiles = [it for it in tiles if all(test(getattr(it, name)) for name, test in facts.items())]
    return min(tiles, key=lambda it: (len(it.powers), -it.cost))


def finish(me, *preferred):
    while me.asked not in (None, "action"):
        options = me.prompt.options
        me.chooses(next((it for it in (*preferred, "pass", "colonists") if it in options), options[0]))
    return me


def holdings(me):
    return Counter(credits=me.credits, vp=me.chips, colonists=me.colonists, worlds=len(me.explored))


def gain_scene(name, power, pack):
    """Gives what the seat holds afterwards, and how often the power should have paid."""
    tiles, held, moves, times = [name], {"credits": 9, "colonists": 2}, [], 1
    if power.per is not None and power.per.of == "tiles":
        tiles.append(fitting(power.per.match, name).id)
        times = sum(TILES[it].fits(power.per.match) for it in tiles)
    elif power.per is not None and power.per.of == "consumed":
        tiles += ["public_works", "gem_world"]
        held["goods"] = ["gem_world"]
    elif count := power.per or power.condition:
        tiles.append(PRODUCING[count.kind or "rare"])
    if power.cost is not None:
        kinds = power.cost.goods * power.times
        spare = iter(PLAIN) if power.cost.distinct else iter(["novelty"] * 3)
        worlds = {kind: iter(it) for kind, it in PLAIN.items()}
        held["goods"] = [next(worlds[next(spare) if kind == "any" else kind]) for kind in kinds]
        tiles, times = tiles + held["goods"], power.times
    if power.action == "trade":
        world = PLAIN[power.target.kind if power.target else "rare"][0]
        tiles, held["goods"], moves = [*tiles, world], [world], [f"sell:{world}"]
    if power.when == "developed":
        moves = ["develop:public_works"]
    if power.when == "settled":
        held["explored"], moves = ["artist_settlement"], ["settle:artist_settlement"]
    action = "trade_consume" if power.action in ("trade", "consume") else power.action
    return holdings(finish(playing(action, *tiles, pack=pack, **held), *moves)), times


def gains(name, power, without):
    (mine, times), (bare, _) = gain_scene(name, power, None), gain_scene(name, power, without)
    mine.subtract(bare)
    assert +mine
    assert dict(mine) == {part: getattr(power.effect, part) * times for part in mine}


def windfall(name, power, without):
    kind = "genes" if power.effect.windfall == "any" else power.effect.windfall
    world = fitting(Match(kind=kind, goods="windfall"), name).id
    for pack, filled in ((None, True), (without, False)):
        owner = seat(name, world, goods=[name] if TILES[name].goods == "windfall" else [])
        assert (world in frontiers(seat(), owner, pack=pack).select("produce").rival.stocked) == filled


def sale(name, power, without):
    worlds = PLAIN["alien"][:2]
    moves = (f"sell:{worlds[0]}", f"power:{name}:{TILES[name].powers.index(power)}")
    left = [
        finish(playing("trade_consume", name, *worlds, goods=worlds, pack=it), *moves)
        for it in (None, without)
    ]
    assert [len(it.goods) for it in left] == [0, 1]


def discount(name, power, without):
    developing = power.action == "develop"
    kind = (lambda it: it is None) if developing else bool
    tile = fitting(power.target, name, kind=kind, military=lambda it: not it, side=lambda it: it != "back")
    held = {"credits": 9, "colonists": 2, "explored": [] if developing else [tile.id]}
    after = [
        playing(power.action, name, pack=it, **held).chooses(f"{power.action}:{tile.id}")
        for it in (None, without)
    ]
    assert after[0].credits - after[1].credits == power.effect.discount


def military(name, power, without):
    """Against a world whose defense is just what the stronger of the two empires reaches."""
    world = fitting(power.target, name, military=bool).id
    fuel = [PLAIN[kind][1] for kind in power.cost.goods] if power.cost else []
    tiles = [name, "drop_ships", *fuel] if name not in ("drop_ships",) else [name, "space_marines"]
    base = frontiers(seat(*tiles, explored=[world]), pack=without).me.own.worlds[world].strength
    amount = power.effect.military * (
        sum(TILES[it].fits(power.per.match) for it in tiles) if power.per else 1
    )
    assert amount
    for defense, conquers in ((base + amount, True), (base + amount + 1, False)):
        me = playing(
            "settle",
            *tiles,
            explored=[world],
            colonists=2,
            goods=fuel,
            pack=pack_with(**{world: {"cost": defense}}),
        )
        finish(me, f"conquer:{world}", f"power:{name}:0")
        assert (world in me.colonies) == conquers


def pay_military(name, power, without):
    world = fitting(power.target, name, military=bool)
    me, bare = (
        playing("settle", name, explored=[world.id], colonists=2, credits=9, pack=it)
        for it in (None, without)
    )
    others = sum(it.effect.discount for it in TILES[name].powers if not it.effect.pay_military)
    assert me.chooses(f"settle:{world.id}").credits == 9 - world.cost + power.effect.discount + others
    assert (bare.asked, bare.colonies.count(world.id)) == (None, 0)


def placing(*moves, tiles=()):
    def scene(name, power, without):
        held = {"explored": ["gem_world", "spice_world"], "credits": 4, "colonists": 1}
        played = [it.format(name) for it in moves]
        after = [finish(playing("settle", name, *tiles, pack=it, **held), *played) for it in (None, without)]
        assert ["spice_world" in it.colonies for it in after] == [True, False]

    return scene


SCENES = {
    **dict.fromkeys(("credits", "vp", "colonists", "worlds"), gains),
    "windfall": windfall,
    "sale": sale,
    "discount": discount,
    "military": military,
    "pay_military": pay_military,
    "second_settle": placing("settle:gem_world", "settle:spice_world"),
    "upgrade": placing("upgrade:artist_settlement:spice_world", tiles=["artist_settlement"]),
    "replace": placing("replace:{}:spice_world"),
}


@pytest.mark.parametrize("ability", BOX.abilities.values(), ids=lambda it: it.id)
def test_the_power_acts(ability):
    at = int(ability.id.partition(":")[2])
    others = [power for number, power in enumerate(POWERS[ability.tile]) if number != at]
    scene = SCENES[ability.power.effect.parts[-1]]
    scene(ability.tile, ability.power, pack_with(**{ability.tile: {"powers": others}}))


@pytest.mark.parametrize(
    ("name", "line"), [pytest.param(it.id, line, id=it.id) for it in TILES.values() for line in it.score]
)
def test_the_line_scores(name, line):
    def bonus(*tiles, **held):
        return frontiers(seat(name, *tiles, **held)).me.score.bonuses[name]

    if line.per is None:
        better = [it.match for it in TILES[name].score if it.vp > line.vp and it.match]
        other = fitting(line.match, name, id=lambda it: not any(map(TILES[it].fits, better)))
        assert bonus(other.id) - bonus() == line.vp
    elif line.per.of == "military":
        assert bonus("drop_ships") - bonus() == 3 * line.vp
    else:
        assert bonus(chips=3 * line.per.every - 1) - bonus() == 2 * line.vp
