"""The score pads agree with games that the engine played, when a player copies in what they are asked."""

import random

import pytest

import starhall
from starhall.games.new_frontiers import scoring
from starhall.games.transgalactica.components.effects import Count
from starhall.games.transgalactica.standing import tally
from tests.games.new_frontiers.table import pack_with
from tests.server.helpers import problem


def count(http, game, *players, **rest):
    reply = http.post(f"/api/games/{game}/score", json={"players": players, **rest})
    assert reply.status_code == 200, reply.text
    return reply.json()


def played(name, seed, **options):
    game, chance = starhall.new_game(name, players=3, seed=seed, **options), random.Random(seed)
    while not game.over:
        prompt = game.prompts()[0]
        game.apply(prompt.seat, chance.choice(prompt.options))
    return game._machine.state, game.result


def agree(counted, result):
    assert [it["total"] for it in counted["scores"]] == result.scores
    assert [sum(vp for _, vp in it["lines"]) for it in counted["scores"]] == result.scores
    assert counted["winners"] == result.winners
    assert not [note for it in (counted["table"], *counted["players"]) for note in it["notes"]]


@pytest.mark.parametrize("seed", range(4))
def test_race(http, seed):
    edition = 1 + seed % 2
    race, result = played("rftg", seed, edition=edition)
    players = [
        {
            "picks": {"cards": it.tableau},
            "numbers": {"chips": it.chips, "goods": len(it.goods), "hand": len(it.hand)},
        }
        for it in race.players
    ]
    agree(count(http, "rftg", *players, table={"picks": {"edition": [str(edition)]}}), result)


@pytest.mark.parametrize("seed", range(6))
def test_new_frontiers(http, seed):
    game, _ = played("new_frontiers", seed, goals=seed > 0)
    # The pad gives a colony of any kind its best one, as a player would and a random mover does not.
    for player in game.players:
        player.kinds = {}
    result = scoring.result(game)
    players = [
        {
            "picks": {"tiles": it.colonies + it.developments},
            "numbers": {
                "chips": it.chips,
                "credits": it.credits,
                "goods": len(it.goods),
                "colonists": it.colonists,
                "goal:resource_stockpile": len(it.stocked_goods),
                "goal:exploration": len(it.stocked_worlds),
                "goal:sales_tax": it.stocked_credits,
            },
        }
        for it in game.players
    ]
    agree(count(http, "new_frontiers", *players, table={"picks": {"goals": game.goals}}), result)


def read_off(galaxy, player, field):
    what, *details = field.split(":")
    if what == "level":
        return player.levels[details[0]]
    colours = {"green", "yellow", "purple", "gray"}
    asked = Count(
        count=what,
        colour=next((it for it in details if it in colours), None),
        type=next((it for it in details if it not in {*colours, "trade"}), None),
        trade_requirement="trade" in details,
    )
    return tally(galaxy, player, asked)


@pytest.mark.parametrize("seed", range(4))
def test_transgalactica(http, seed):
    galaxy, result = played("transgalactica", seed)
    fields = {it["id"]: it for it in count(http, "transgalactica", {})["players"][0]["fields"]}
    scoring = {it["id"] for it in fields["technology"]["choices"]}
    players = [
        {
            "picks": {"goal": it.goals, "technology": sorted(scoring.intersection(it.technologies))},
            "numbers": {
                "track": sum(it.vp.values()),
                "credits": it.credit,
                "resources": it.ore + it.energy + it.alien,
            },
        }
        for it in galaxy.players
    ]
    asked = count(http, "transgalactica", *players)["players"]
    for entries, player, column in zip(players, galaxy.players, asked, strict=True):
        for field in {it["id"] for it in column["fields"]} - set(fields):
            entries["numbers"][field] = read_off(galaxy, player, field)
    agree(count(http, "transgalactica", *players), result)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_card_of_transgalactica_asks_for_what_it_counts_in_words(http, language):
    fields = {it["id"]: it for it in count(http, "transgalactica", {})["players"][0]["fields"]}
    goals, cards = ([it["id"] for it in fields[sort]["choices"]] for sort in ("goal", "technology"))
    for at in range(0, len(goals), 2):
        picks = {"goal": goals[at : at + 2], "technology": cards}
        [column] = count(http, "transgalactica", {"picks": picks}, language=language)["players"]
        labels = [it["label"] for it in column["fields"]]
        assert len(set(labels)) == len(labels) > len(fields)


def test_ambition_decides_which_goal_is_the_better(http):
    picks = {"goal": ["pirates", "yellow_planets"]}
    numbers = {"pirates": 2, "outposts:yellow": 3}
    plain = {"picks": picks, "numbers": numbers}
    ambitious = {"picks": picks | {"technology": ["ambition"]}, "numbers": numbers}
    assert [it["total"] for it in count(http, "transgalactica", plain, ambitious)["scores"]] == [10, 9 + 6]


def test_a_stand_in_takes_its_printed_value_or_the_pack_s(http):
    tile = {"picks": {"tiles": ["new_sparta"]}}
    typed = tile | {"numbers": {"vp:new_sparta": 4}, "lists": {"others": [3, -1]}}
    assert [it["total"] for it in count(http, "new_frontiers", tile, typed)["scores"]] == [1, 6]
    pack = pack_with(new_sparta={"vp": 7, "source": "box"})
    counted = count(http, "new_frontiers", tile, typed, options={"pack": pack})
    assert [it["total"] for it in counted["scores"]] == [7, 9]
    assert "New Sparta is entered for several players" in counted["table"]["notes"][0]


def test_race_offers_both_editions(http):
    [field] = count(http, "rftg", {}, language="pl")["table"]["fields"]
    assert [(it["id"], it["name"]) for it in field["choices"]] == [("1", "Pierwsza"), ("2", "Druga")]


def test_a_tie_is_broken_and_then_shared(http):
    def player(hand):
        return {"numbers": {"chips": 5, "hand": hand}}

    assert count(http, "rftg", player(2), player(3), {})["winners"] == [1]
    assert count(http, "rftg", player(3), player(3), {})["winners"] == [0, 1]


def test_mistakes_are_named(http):
    counted = count(http, "rftg", {"picks": {"cards": ["old_earth", "old_mars"]}, "numbers": {"goods": 1}})
    assert counted["scores"][0]["total"] == 2
    assert ["old_mars" in it for it in counted["players"][0]["notes"]] == [True, False]
    refusal = http.post("/api/games/rftg/score", json={"players": [{"numbers": {"chips": -1}}]})
    assert (problem(refusal), refusal.json()["detail"]) == (
        (422, "bad_setup"),
        "VP chips: expected 0 to 999, not -1.",
    )
    assert problem(http.post("/api/games/rftg/score", json={"players": [{}] * 5})) == (422, "bad_setup")
    assert problem(http.post("/api/games/ti4/score", json={"players": [{}]})) == (404, "not_found")
