"""Standing orders, from prepared positions."""

from random import Random

import pytest

from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.tables import orders
from starhall.tables.alarms import ring
from starhall.tables.records import Move
from starhall.tables.tallying import Tallier
from tests.games.ti4.table import imperium, seat
from tests.games.transgalactica import table as transgalactica
from tests.server.helpers import Caller, new_table, problem
from tests.tables.helpers import Party


@pytest.fixture
def seated(http, hall):
    def seated(machine):
        machine = saving.decode(saving.encode(getattr(machine, "machine", machine)))
        callers = new_table(http, ["me"] * len(machine.state.players), machine.rules.id)
        move = Move(
            number=hall.table(callers[0].table_id).ledger.last_move + 1, kind="start", reports=[], final=True
        )
        hall.play_out(callers[0].table_id, lambda table: [Tallier(table).played(move, machine, trail=())])
        return callers

    return seated


def order(caller, tag, subject, *choices):
    caller.do("/orders", tag=tag, subject=subject, choices=choices)


def own(caller):
    table = caller.table
    return table["view"]["players"][table["seat"]]


def events(caller, key):
    return [it["args"] for it in caller.get("/log").json()["events"] if it["key"] == key]


def following(seated, card, **follower):
    """Sol holds the card, and Hacan is the first to be offered it."""
    return seated(imperium(seat("sol", strategy=(card,)), seat("hacan", **follower)))[:2]


@pytest.mark.parametrize(
    ("choice", "technologies", "level"),
    [("follow:captain", (), "secondary"), ("promote:captain", ("field_promotion",), "main")],
)
def test_an_order_follows_with_a_captain(seated, choice, technologies, level):
    follower = transgalactica.seat(*technologies, trade=5 * len(technologies))
    leader, rival, _ = seated(transgalactica.galaxy(transgalactica.seat(), follower).game._machine)
    unearned = leader.post("/orders", tag="secondary", subject="production", choices=["promote:crew"])
    assert problem(unearned) == (422, "bad_order")
    order(rival, "secondary", "production", choice)
    leader.move("main:production")
    while prompts := [it for it in leader.table["prompts"] if not events(rival, "followed")]:
        leader.move(prompts[0]["options"][-1])
    assert events(rival, "followed") == [
        {"seat": 1, "worker": "captain", "action": "production", "level": level}
    ]


def test_only_orders_that_a_seat_could_carry_out_are_offered(seated):
    def offered(caller):
        return {it for form in caller.get("/order_forms").json() for it in form["fields"][0]["options"]}

    seats = transgalactica.seat(), transgalactica.seat(ability="lieutenant")
    plain, favoured, _ = seated(transgalactica.galaxy(*seats).game._machine)
    assert offered(favoured) - offered(plain) == {"follow:lieutenant"}
    favoured.do("/resign")
    assert offered(favoured) == set()
    assert offered(plain)


def test_an_order_is_secret_checked_and_can_be_cancelled(http, seated):
    sol, hacan = following(seated, "technology")
    others = [sol, Caller(http, sol.table_id)]
    before = [it.get().text for it in others]
    for tag, subject, choices in (
        ("secondary", "politics", []),
        ("secondary", "technology", ["research:nothing"]),
        ("secondary", "technology", ["research:sarween_tools"] * 2),
        ("pass", "", ["everything"]),
    ):
        assert problem(hacan.post("/orders", tag=tag, subject=subject, choices=choices)) == (422, "bad_order")
    for choices in ([], ["research:sarween_tools"]):
        order(hacan, "secondary", "technology", *choices)
    assert [it["choices"] for it in hacan.table["orders"]] == [["research:sarween_tools"]]
    assert [it.get().text for it in others] == before
    hacan.do("/orders", tag="secondary", subject="technology", choices=None)
    assert hacan.table["orders"] == []


def test_a_secondary_researches_the_first_technology_that_it_can_and_pays_with_least_waste(seated):
    sol, hacan = following(seated, "technology", trade_goods=3, planets=("lodor",))
    order(hacan, "secondary", "technology", "research:war_sun", "research:sarween_tools")
    sol.move("strategic:technology", "pass")
    assert own(hacan)["technologies"] == ["sarween_tools"]
    [paid] = events(hacan, "paid")
    assert (sorted(paid["planets"]), paid["trade_goods"]) == (["arretze", "lodor"], 0)
    assert hacan.table["undo"] is None


def test_a_secondary_that_no_longer_fits_spends_nothing_and_asks(seated):
    sol, hacan = following(seated, "technology", trade_goods=3)
    order(hacan, "secondary", "technology", "research:war_sun")
    sol.move("strategic:technology", "pass")
    assert (hacan.prompt["kind"], own(hacan)["pools"]["strategy"]) == ("follow", 2)
    assert hacan.table["orders"][0]["failed"]


@pytest.mark.parametrize(
    ("card", "primary", "choices", "key", "expected"),
    [
        (
            "leadership",
            ["amount:0", *["pool:tactic"] * 3],
            ["pool:fleet", "pool:strategy"],
            "gained_tokens",
            {"count": 2},
        ),
        ("diplomacy", ["system:1"], ["ready:hercant", "ready:arretze"], "readied", {"planets": ["arretze"]}),
        ("construction", ["build:pds:jord"] * 2, ["build:pds:kamdorn"], "constructing", {"area": "kamdorn"}),
        (
            "warfare",
            ["tactic:3", "fleet:3"],
            ["build:infantry", "build:cruiser"],
            "paid",
            {"currency": "resources"},
        ),
        ("trade", ["done"], ["follow"], "replenished", {"count": 6}),
        ("trade", ["done"], [], "declined_secondary", {"card": "trade"}),
    ],
)
def test_each_secondary_is_carried_out_whole(seated, card, primary, choices, key, expected):
    sol, hacan = following(
        seated, card, trade_goods=6, exhausted=("arretze",), units={"hercant": "space_dock"}
    )
    order(hacan, "secondary", card, *choices)
    sol.move(f"strategic:{card}")
    for option in primary:
        if option in sol.prompt["options"]:
            sol.move(option)
    assert expected.items() <= next(it for it in events(hacan, key) if it["seat"] == 1).items()
    assert not any(it["failed"] for it in hacan.table["orders"])
    assert hacan.table["waiting_for"] != [1] or hacan.prompt["kind"] == "action"


def test_diplomacy_is_not_followed_for_planets_that_are_ready(seated):
    sol, hacan = following(seated, "diplomacy")
    order(hacan, "secondary", "diplomacy", "ready:hercant")
    sol.move("strategic:diplomacy")
    sol.move("system:1")
    assert (hacan.prompt["kind"], hacan.table["orders"][0]["failed"]) == ("follow", True)


def test_a_hidden_goal_stays_hidden_by_order(seated):
    (machine, _), random = Machine.start(find_rules("new_frontiers"), 3, 1, {"goals": True}), Random(1)
    while (prompt := machine.prompts()[0]).options != ("reveal", "pass"):
        machine.apply(prompt.seat, random.choice(prompt.options))
    holder = seated(machine)[prompt.seat]
    [form] = holder.get("/order_forms").json()
    order(holder, form["tag"], form["subject"])
    assert (bool(holder.table["waiting_for"]), events(holder, "goal_revealed")) == (True, [])


def test_a_vote_is_cast_in_turn_and_lapses_with_its_agenda(seated):
    game = imperium(
        seat("sol"), seat("hacan"), seat("letnev"), phase="agenda", agendas=("mutiny", "arms_reduction")
    )
    sol, hacan, letnev = seated(game)
    order(letnev, "vote", "mutiny", "vote:against", "exhaust:wren_terra")
    order(sol, "vote", "")
    assert events(sol, "voted") == []
    order(hacan, "vote", "mutiny", "vote:against")
    assert [(it["seat"], it["outcome"], it["count"]) for it in events(sol, "voted")] == [
        (1, "against", 2),
        (2, "against", 1),
    ]
    assert (events(sol, "abstained")[0]["seat"], letnev.table["orders"], len(sol.table["orders"])) == (
        0,
        [],
        1,
    )


def test_an_objective_is_scored_and_paid_for_in_the_status_phase(seated):
    game = imperium(
        seat("sol"),
        seat("hacan", trade_goods=6, passed=True),
        seat("xxcha", passed=True),
        objectives=("erect_a_monument",),
    )
    sol, hacan, _ = seated(game)
    order(hacan, "score", "", "score:erect_a_monument")
    sol.move("pass")
    assert (own(hacan)["points"], own(hacan)["trade_goods"]) == (1, 1)


def test_two_orders_make_an_agreed_trade_and_other_terms_are_left_alone(seated):
    sol, hacan, xxcha = seated(
        imperium(seat("sol", commodities=2), seat("hacan", commodities=2), seat("xxcha", commodities=2))
    )
    order(xxcha, "trade", "1", "give:commodity", "ask:commodity")
    order(hacan, "trade", "0", "give:commodity", "ask:commodity", "ask:commodity")
    order(sol, "trade", "1", "give:commodity", "ask:commodity")
    assert (events(sol, "traded"), len(events(sol, "offered")), len(sol.table["orders"])) == ([], 1, 1)
    order(sol, "trade", "1", "give:commodity", "give:commodity", "ask:commodity")
    assert (own(sol)["trade_goods"], own(hacan)["trade_goods"], sol.table["orders"]) == (1, 2, [])
    assert len(xxcha.table["orders"]) == 1


def attacked(seated, defenders, *policy):
    game = imperium(
        seat("sol", units={"1": "2 war_sun"}, technologies=("war_sun",)),
        seat("hacan", units={"32": defenders, "50": "destroyer"}),
    )
    sol, hacan, _ = seated(game)
    order(hacan, "battle", "", "side:defender", *policy)
    sol.move("activate:32")
    sol.move("move:war_sun:1", "done")
    return sol, hacan


def test_a_battle_policy_sustains_loses_in_order_and_retreats(seated):
    policy = (
        "lose:fighter",
        "lose:destroyer",
        "lose:carrier",
        "lose:dreadnought",
        "sustain:always",
        "retreat:always",
    )
    sol, hacan = attacked(seated, "dreadnought, carrier, destroyer, 4 fighter", *policy)
    while not events(sol, "combat_over"):
        assert hacan.table["prompts"] == []
        sol.move(sol.prompt["options"][0])
    assert [it["unit"] for it in events(sol, "sustained") if it["seat"] == 1] == ["dreadnought"]
    assert [list(it["units"]) for it in events(sol, "destroyed") if it["seat"] == 1] == [["fighter"]]
    assert events(sol, "retreated") == [{"seat": 1, "system": "32", "destination": "50"}]


def test_what_a_battle_policy_leaves_blank_is_asked(seated):
    _, hacan = attacked(seated, "dreadnought", "sustain:always")
    assert hacan.prompt["kind"] == "announce_retreat"


def test_an_ignored_card_is_not_asked_about_and_waits_for_a_held_window(seated, hall, clock):
    def activates(*ignored, delay=0):
        sol, *_ = seated(imperium(seat("sol", units={"1": "carrier, cruiser"}, hand=("flank_speed",))))
        sol.do("/house_rules", pass_delay=delay)
        if ignored:
            order(sol, "pass", "", *ignored, "until:round")
        sol.move("activate:22")
        return sol

    assert [activates(*it).prompt["kind"] for it in ([], ["play:flank_speed"], ["everything"])] == [
        "react",
        "move",
        "move",
    ]
    sol = activates("everything", delay=5)
    assert sol.table["waiting_for"] == []
    for _ in range(3):
        clock.wait(5)
        ring(hall, sol.table_id)
    assert sol.prompt["kind"] == "move"


@pytest.mark.parametrize(
    ("game", "options", "moves", "kinds"),
    [
        ("transgalactica", {}, 80, {"secondary"}),
        ("ti4", {"first_game": True}, 150, {"pass", "secondary", "trade", "battle", "score"}),
    ],
)
def test_any_order_that_a_form_allows_keeps_the_game_sound(hall, caplog, game, options, moves, kinds):
    party, random, given, by_hand = Party(hall, game=game, **options), Random(1), set(), 0
    for _ in range(moves):
        if party.table.status == "over":
            break
        at = random.randrange(3)
        if forms := orders.forms(party.table, at):
            form = random.choice(forms)
            choices = [
                option
                for it in form.fields
                for option in random.sample(
                    it.options, random.randint(it.least, min(it.most, len(it.options), 3))
                )
            ]
            hall.change(
                party.id, lambda change, it=(at, form.tag, form.subject, choices): orders.give(change, *it)
            )
            given.add(form.tag)
        if party.table.status != "over":
            party.move_at_random(random)
            by_hand += 1
    assert kinds <= given
    assert sum(row.kind == "batch" for row in party.history()) > by_hand
    assert (party.table.machine.rules.audit(party.table.machine.state), caplog.text) == ([], "")
