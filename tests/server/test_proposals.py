"""Undo by consent, and abandoning."""

from random import Random

import pytest

from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules, game_ids
from starhall.tables.alarms import ring
from tests.server.helpers import Caller, new_table, play_on, problem


def explored(http, seats=3):
    """The last seat's action card has revealed them all, and everyone has drawn."""
    callers = new_table(http, ["me"] * seats, first_game=True)
    for it in callers:
        it.move("action:explore_5")
    return callers


def test_an_undo_past_a_draw_needs_everyone_and_then_draws_other_cards(http):
    ola, jan, ewa = explored(http)
    drawn = ewa.prompt
    assert ewa.table["undo"] is None
    ewa.do("/proposals", kind="undo")
    [proposal] = ola.table["proposals"]
    assert (proposal["by"], proposal["awaited"]) == (2, [0, 1])
    assert problem(jan.post("/proposals", kind="undo")) == (409, "proposal_open")
    for _ in range(2):
        ola.do("/votes", proposal=proposal["id"], agree=True)
    assert ewa.prompt == drawn
    jan.do("/votes", proposal=proposal["id"], agree=True)
    assert (ewa.table["proposals"], ewa.table["waiting_for"], ewa.prompt["kind"]) == ([], [2], "action")
    assert ola.get("/log").json()["events"][-1] == {"key": "rewound", "args": {"seat": 2, "round": 1}}
    ewa.move("action:explore_5")
    assert ewa.prompt["id"] != drawn["id"]
    assert ewa.prompt["options"] != drawn["options"]


def test_an_answer_that_was_rewound_is_not_acknowledged_again_but_an_earlier_one_is(http):
    ola, jan = new_table(http, first_game=True)
    batches = [{"prompt": it.prompt["id"], "options": ["action:explore_5"]} for it in (ola, jan)]
    for caller, batch in zip((ola, jan), batches, strict=True):
        caller.do("/moves", **batch)
    jan.do("/proposals", kind="undo")
    ola.do("/votes", proposal=1, agree=True)
    assert ola.post("/moves", **batches[0]).json() == {"applied": 1}
    assert problem(jan.post("/moves", **batches[1])) == (409, "stale_prompt")
    assert problem(jan.post("/proposals", kind="undo")) == (409, "cannot_undo")


@pytest.mark.parametrize(("objector", "note"), [(0, "undo_declined"), (1, "undo_withdrawn")])
def test_one_objection_ends_a_proposal(http, objector, note):
    callers = explored(http, 2)
    before = callers[1].prompt
    callers[1].do("/proposals", kind="undo")
    callers[objector].do("/votes", proposal=1, agree=False)
    assert (callers[0].notes, callers[1].prompt) == ([(objector, note, None)], before)
    assert problem(callers[0].post("/votes", proposal=1, agree=True)) == (409, "no_such_proposal")


@pytest.mark.parametrize(("rules", "seconds"), [({}, 48 * 3600), ({"clock": 1800}, 600)])
@pytest.mark.parametrize(("kind", "about"), [("undo", 3), ("abandon", 3), ("stand_in", 0)])
def test_a_proposal_lapses_and_makes_way_for_another(http, hall, clock, rules, seconds, kind, about):
    ola, jan, _, adam = explored(http, 4)
    ola.do("/house_rules", **rules)
    terms = {"kind": kind, "seat": 0 if kind == "stand_in" else None}
    adam.do("/proposals", **terms)
    assert ola.table["proposals"][0]["lapses_at"] == clock() + seconds * 1000
    clock.wait(seconds - 1)
    ring(hall, ola.table_id)
    assert problem(jan.post("/proposals", **terms)) == (409, "proposal_open")
    clock.wait(1)
    assert ola.table_id in hall.store.wake_times(clock())
    ring(hall, ola.table_id)
    assert (ola.table["proposals"], ola.notes[-1]) == ([], (None, f"{kind}_lapsed", about))
    assert problem(ola.post("/votes", proposal=1, agree=True)) == (409, "no_such_proposal")
    jan.do("/proposals", **terms)


def test_a_seat_handed_to_a_bot_holds_up_no_proposal(http):
    ola, jan = explored(http, 2)
    jan.do("/proposals", kind="undo")
    ola.do("/stand_in", bot="easy")
    assert (jan.table["proposals"], jan.prompt["kind"]) == ([], "action")


def replaced(http, hall, clock):
    """Ola has had a bot put in Jan's seat, which took her a minute."""
    ola, jan = explored(http, 2)
    ola.do("/proposals", kind="stand_in", seat=1)
    clock.wait(60)
    ring(hall, ola.table_id)
    assert ola.table["stand_ins"] == [None, "normal"]
    return ola, jan


def test_a_bot_that_its_player_did_not_choose_agrees_to_no_undo_of_their_play(http, hall, clock):
    ola, jan = replaced(http, hall, clock)
    ola.do("/proposals", kind="undo", cursor=0)
    [proposal] = jan.table["proposals"]
    assert proposal["awaited"] == [1]
    jan.do("/votes", proposal=proposal["id"], agree=False)
    ola.move(ola.prompt["options"][0])
    ola.do("/proposals", kind="undo")
    assert (ola.table["proposals"], ola.get("/log").json()["events"][-1]["key"]) == ([], "rewound")


def test_such_a_player_has_a_day_to_object_to_abandoning(http, hall, clock):
    ola, _ = replaced(http, hall, clock)
    ola.do("/house_rules", clock=1800)
    ola.do("/proposals", kind="abandon")
    for hours, status in ((23, "playing"), (1, "over")):
        clock.wait(hours * 3600)
        ring(hall, ola.table_id)
        assert ola.table["status"] == status


@pytest.mark.parametrize("game", game_ids())
def test_every_game_returns_to_a_place_in_its_history_and_plays_on(http, hall, game):
    callers, random = new_table(http, ["me"] * 3, game), Random(1)
    play_on(callers, random, 25)
    stops = callers[1].get("/history").json()["stops"]
    cursor = stops[len(stops) // 2]
    then = callers[1].get("/position", cursor=cursor).json()
    callers[1].do("/proposals", kind="undo", cursor=cursor)
    spectator = Caller(http, callers[0].table_id)
    public = spectator.get("/position", cursor=spectator.table["proposals"][0]["cursor"]).json()
    for it in (callers[0], callers[2]):
        it.do("/votes", proposal=1, agree=True)
    assert (callers[1].table["view"], spectator.table["view"]) == (then["view"], public["view"])
    play_on(callers, random, 5)
    assert saving.encode(hall.store.load(spectator.table_id).machine) == hall.table(spectator.table_id).save


@pytest.mark.parametrize(("game", "options"), [("rftg", {}), ("new_frontiers", {"goals": True}), ("ti4", {})])
def test_a_reshuffle_changes_what_nobody_has_seen_and_nothing_else(game, options):
    rules, random = find_rules(game), Random(3)
    machine, _ = Machine.start(rules, 3, 1, options)
    changed = 0
    for move in range(90):
        if move % 15 == 14:
            twin = machine.clone()
            rules.reshuffle(twin.state, Chance.from_seed(move, b"test"))
            assert rules.audit(twin.state) == []
            assert [twin.view(it) for it in (0, 1, 2, None)] == [machine.view(it) for it in (0, 1, 2, None)]
            changed += twin.state != machine.state
        prompt = machine.prompts()[0]
        machine.apply(prompt.seat, random.choice(prompt.options))
    assert changed


@pytest.mark.parametrize("game", game_ids())
def test_an_abandoned_game_is_kept_and_has_no_winner(http, game):
    ola, jan, _ = new_table(http, ["me", "me", "easy"], game)
    ola.do("/proposals", kind="abandon")
    assert ola.table["status"] == "playing"
    jan.do("/votes", proposal=1, agree=True)
    table = ola.table
    assert (table["status"], table["prompts"], table["waiting_for"]) == ("over", [], [])
    assert (table["result"]["endings"], table["result"]["winners"]) == (["abandoned"], [])
    assert problem(jan.post("/resign")) == (409, "not_playing")
