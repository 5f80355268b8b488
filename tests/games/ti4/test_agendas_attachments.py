"""The laws that elect a planet or an objective. test_agendas_voting shows each of them coming into play."""

import pytest

from starhall.games.ti4.state import Law
from tests.games.ti4.cards import council, decide, draft, holding, plays, resolved, scores
from tests.games.ti4.stories import attack, keep_pools
from tests.games.ti4.table import covers, imperium, ruling, seat


def values(sitter, planet):
    card = sitter.view.players[sitter.seat].planets[planet]
    return card.resources, card.influence


@covers("core_mining")
@pytest.mark.parametrize(
    ("garrison", "left"), [("2 infantry, pds", {"infantry": 1, "pds": 1}), ("pds", {"pds": 1})]
)
def test_core_mining_costs_an_infantry_if_there_is_one_and_adds_two_resources(garrison, left):
    t = resolved("core_mining", "planet:bereg", hacan={"units": {"bereg": garrison}, "planets": ["lirta_iv"]})
    assert t.hacan.at("bereg") == left
    assert (values(t.hacan, "bereg"), values(t.hacan, "lirta_iv")) == ((5, 1), (2, 3))


@covers("senate_sanctuary")
def test_senate_sanctuary_adds_two_votes_from_the_next_agenda_on():
    t = resolved("senate_sanctuary", "planet:resculon", hacan={"planets": ["resculon"]})
    t.hacan.does("vote:for", "exhaust:resculon", "done")
    assert t.sol.view.council.tally == {"for": 2}


@covers("terraforming_initiative")
@ruling("INV-6")
def test_terraforming_initiative_adds_one_to_both_values_for_whoever_holds_the_planet():
    laws = {"terraforming_initiative": Law(planet="bereg")}
    t = imperium(
        holding("infiltrate", units={"35": "carrier, infantry"}),
        seat("hacan", units={"bereg": "space_dock"}),
        laws=laws,
    )
    assert values(t.hacan, "bereg") == (4, 2)
    t.sol.does("activate:35", "land:infantry:bereg", "done")
    plays(t.sol, "infiltrate")
    assert (values(t.sol, "bereg"), t.sol.prompt.context["limit"]) == ((4, 2), 4 + 2)


@covers("demilitarized_zone")
def test_demilitarized_zone_destroys_every_unit_on_the_planet_which_keeps_its_holder():
    t = resolved(
        "demilitarized_zone",
        "planet:lodor",
        hacan={"units": {"lodor": "2 infantry, pds, space_dock", "26": "cruiser"}},
    )
    assert (t.hacan.player.units, "lodor" in t.hacan.player.planets) == ({"26": {"cruiser": 1}}, True)


ZONE = {"demilitarized_zone": Law(planet="xxehan")}


def test_nobody_lands_in_the_demilitarized_zone():
    t = attack(seat("sol"), "carrier, infantry", seat("hacan", planets=["xxehan"]), laws=ZONE)
    assert t.sol.options == ("land:infantry:dal_bootha", "done")


@ruling("TIM-1")
def test_no_card_places_a_unit_in_the_demilitarized_zone():
    t = imperium(
        holding(
            "rise_of_a_messiah",
            planets=["xxehan"],
            strategy=["construction"],
            technologies=["fleet_logistics"],
        ),
        laws=ZONE,
    )
    plays(t.sol, "rise_of_a_messiah")
    assert t.sol.player.units == {"jord": {"infantry": 1}}
    t.sol.does("strategic:construction")
    assert t.sol.options == ("build:space_dock:jord", "build:pds:jord")


@covers("holy_planet_of_ixth")
@ruling("AGE-10")
def test_holy_planet_of_ixth_gives_its_holder_a_point_that_outlasts_the_law():
    t = council("holy_planet_of_ixth", "judicial_abolishment", hacan={"planets": ["lodor"]})
    decide(t, "planet:lodor")
    assert scores(t) == [0, 1, 0]
    decide(t, "law:holy_planet_of_ixth")
    assert (t.state.laws, scores(t)) == ({}, [0, 1, 0])


HOLY = {"holy_planet_of_ixth": Law(planet="xxehan")}


@pytest.mark.parametrize(("planet", "points"), [("xxehan", [1, 0, 0]), ("dal_bootha", [0, 1, 0])])
@ruling("INV-6")
def test_the_point_goes_with_the_holy_planet(planet, points):
    t = attack(
        seat("sol"), "carrier, infantry", seat("hacan", planets=["xxehan", "dal_bootha"], points=1), laws=HOLY
    )
    t.sol.does(f"land:infantry:{planet}", "done")
    assert scores(t) == points


@ruling("OBJ-8")
def test_the_holy_planet_wins_the_game_before_its_loser_gives_up_the_point():
    t = attack(
        seat("sol", points=9), "carrier, infantry", seat("hacan", planets=["xxehan"], points=5), laws=HOLY
    )
    t.sol.does("land:infantry:xxehan", "done")
    assert (t.machine.result.winners, scores(t)) == ([0], [10, 5, 0])


def test_only_the_dock_on_the_holy_planet_stops_producing():
    t = imperium(seat("sol", units={"xxehan": "space_dock", "dal_bootha": "space_dock"}), laws=HOLY)
    t.sol.does("activate:32")
    assert t.sol.prompt.context["limit"] == 2
    assert "build:infantry:xxehan" not in t.sol.options


@covers(
    "research_team_biotic", "research_team_cybernetic", "research_team_propulsion", "research_team_warfare"
)
@pytest.mark.parametrize(
    ("team", "planet", "technology"),
    [
        ("biotic", "saudor", "dacxive_animators"),
        ("cybernetic", "saudor", "graviton_laser_system"),
        ("propulsion", "saudor", "gravity_drive"),
        ("warfare", "bereg", "magen_defense_grid"),
    ],
)
@ruling("AGE-14")
def test_a_research_team_is_exhausted_for_a_prerequisite_of_its_colour_and_its_planet_is_not(
    team, planet, technology
):
    law = f"research_team_{team}"
    t = imperium(seat("sol", planets=[planet], strategy=["technology"]), laws={law: Law(planet=planet)})
    t.sol.does("strategic:technology")
    second_tier = {"dacxive_animators", "graviton_laser_system", "gravity_drive", "magen_defense_grid"}
    assert {it.removeprefix("research:") for it in t.sol.options} & second_tier == {technology}
    t.sol.does(f"research:{technology}", f"exhaust:{law}")
    assert (t.state.laws[law].exhausted, planet in t.sol.player.exhausted) == (True, False)


@pytest.mark.parametrize("exhausted", [True, False])
@ruling("INV-6")
def test_a_research_team_is_captured_ready_or_exhausted_as_it_was(exhausted):
    laws = {"research_team_biotic": Law(planet="saudor", exhausted=exhausted)}
    invader = seat(
        "sol", units={"23": "carrier, infantry"}, strategy=["technology"], technologies=["fleet_logistics"]
    )
    t = imperium(invader, seat("hacan", planets=["saudor"]), laws=laws)
    t.sol.does("activate:23", "land:infantry:saudor", "done", "strategic:technology")
    assert t.state.laws == laws
    assert ("research:dacxive_animators" in t.sol.options) == (not exhausted)


def test_a_research_team_is_readied_in_the_status_phase():
    laws = {"research_team_biotic": Law(planet="saudor", exhausted=True)}
    t = imperium(seat("sol", planets=["saudor"]), phase="status", laws=laws)
    keep_pools(t)
    assert not t.state.laws["research_team_biotic"].exhausted


def leaked(objective, **table):
    """The next round's action phase, with Hacan's secret made public. Sol is to act."""
    hacan = {"scored": [objective], "points": 1, **table.pop("hacan", {})}
    t = resolved("classified_document_leaks", f"objective:{objective}", hacan=hacan, **table)
    assert t.sol.view.objectives == (objective,)
    decide(t, "against")
    draft(t, "leadership", "diplomacy", "politics", "imperial", "trade", "warfare")
    return t


FOUR_PDS = {"jord": "2 pds", "lodor": "2 pds"}


@covers("classified_document_leaks")
@ruling("AGE-12")
def test_a_leaked_secret_is_scored_as_a_public_objective():
    t = leaked("establish_a_perimeter", sol={"units": FOUR_PDS})
    t.sol.does("strategic:imperial", "score:establish_a_perimeter")
    assert scores(t) == [1, 1, 0]


@ruling("AGE-12")
def test_its_first_scorer_cannot_score_a_leaked_secret_again():
    laws = {"classified_document_leaks": Law(objective="establish_a_perimeter")}
    first = seat("sol", units=FOUR_PDS, scored=["establish_a_perimeter"])
    second = seat("hacan", units={"arretze": "2 pds", "hercant": "2 pds"})
    t = imperium(first, second, phase="status", objectives=["establish_a_perimeter"], laws=laws)
    assert (t.prompt.seat, t.prompt.options) == (1, ("score:establish_a_perimeter", "pass"))


@ruling("AGE-12")
def test_a_leaked_secret_frees_its_slot_for_good_but_is_closed_once_the_law_is_repealed():
    three = ["establish_a_perimeter", "unveil_flagship", "mine_rare_metals"]
    t = leaked(
        three[0],
        hacan={"scored": three},
        sol={"units": FOUR_PDS, "hand": ["repeal_law"], "technologies": ["fleet_logistics"]},
    )
    plays(t.sol, "repeal_law", "law:classified_document_leaks")
    t.sol.does("strategic:imperial")
    t.hacan.does("follow")
    assert (t.sol.view.objectives, scores(t), len(t.hacan.secrets)) == ((), [0, 1, 0], 1)
    assert t.letnev.prompt.kind == "follow"


def test_a_leaked_secret_of_battle_is_scored_in_battle_and_not_with_imperial():
    t = leaked(
        "unveil_flagship",
        sol={"units": {"1": "flagship"}, "technologies": ["fleet_logistics"]},
        letnev={"units": {"32": "carrier"}},
    )
    t.sol.does("strategic:imperial")
    t.hacan.does("pass")
    t.letnev.does("pass")
    assert t.sol.points == 0
    t.dice(10, 10, 1)
    t.sol.does("activate:32", "move:flagship:1", "done", "stay", "score:unveil_flagship")
    assert scores(t) == [1, 1, 0]
