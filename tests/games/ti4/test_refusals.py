"""An illegal move names its cause."""

from random import Random

import pytest

from starhall import IllegalMove
from starhall.games.ti4 import RULES
from starhall.kernel.language import LANGUAGES, phrasebook
from starhall.kernel.machine import Machine
from tests.games.ti4.table import imperium, seat
from tests.suite.movers import RandomMover

HOME = {"1": "carrier, cruiser, fighter", "jord": "5 infantry, space_dock"}
FOUR_LOADS = " load:infantry:jord" * 4


def refusal(machine, number, option):
    with pytest.raises(IllegalMove) as raised:
        machine.apply(number, option)
    [cause] = raised.value.causes
    for language in LANGUAGES:
        assert phrasebook(language)(cause.key, **cause.args)
    return cause


@pytest.mark.parametrize(
    ("sol", "moves", "cause"),
    [
        ({"strategy": ("trade",)}, "pass", "strategy-unused"),
        ({}, "strategic:imperial", "not-yours"),
        ({}, "strategic:leadership", "exhausted-card"),
        ({}, "activate:41", "not-in-galaxy"),
        ({"tokens": ("32",)}, "activate:32", "token-there"),
        ({"pools": (0, 3, 2)}, "activate:32", "no-tactic-token"),
        ({}, "play:plague", "not-in-hand"),
        ({"hand": ("sabotage",)}, "play:sabotage", "not-an-action"),
        ({"hand": ("repeal_law",)}, "play:repeal_law", "no-effect"),
        ({"hand": ("focused_research",)}, "play:focused_research", "trade-goods"),
        ({"pools": (3, 3, 0)}, "use:orbital_drop", "no-strategy-token"),
        ({}, "activate:32 move:dreadnought:1", "no-such-unit"),
        ({}, "activate:32 move:carrier:1 move:carrier:1", "no-such-unit"),
        ({}, "activate:32 move:fighter:1", "cannot-move"),
        ({}, "activate:22 move:carrier:1", "out-of-range"),
        (
            {"units": {**HOME, "50": "destroyer"}, "tokens": ("50",)},
            "activate:32 move:destroyer:50",
            "locked",
        ),
        ({}, "activate:32 load:infantry:jord", "ship-first"),
        ({}, "activate:32 move:cruiser:1 load:infantry:jord", "full"),
        ({}, "activate:32 move:carrier:1 load:pds:jord", "not-cargo"),
        ({}, f"activate:32 move:carrier:1 {FOUR_LOADS} done land:infantry:jord", "other-system"),
        ({}, "activate:1 done build:war_sun:1", "needs-technology"),
        ({}, "activate:1 done build:pds:jord", "structure"),
        ({}, "activate:1 done build:flagship:1", "resources"),
        ({}, "activate:1 done build:cruiser:jord", "wrong-place"),
        ({}, "activate:1 done" + " build:fighter:1" * 7, "production-limit"),
        ({}, "activate:1 done build:cruiser:1 done exhaust:lodor", "not-your-planet"),
        ({}, "activate:1 done build:cruiser:1 done spend:trade_good", "no-trade-good"),
        ({"strategy": ("construction",)}, "strategic:construction build:space_dock:jord", "planet-full"),
        ({"strategy": ("technology",)}, "strategic:technology research:war_sun", "prerequisites"),
        ({"strategy": ("technology",)}, "strategic:technology research:e_res_siphons", "not-in-deck"),
        ({"strategy": ("politics",)}, "strategic:politics player:0", "same-speaker"),
        ({}, "note:ceasefire:0", "own-note"),
        ({}, "show:card:spy", "no-audience"),
        ({}, "draft:2", "not-neighbours"),
        ({}, "offer", "no-draft"),
        ({}, "accept:1", "no-offer"),
        ({}, "draft:1 offer", "empty-offer"),
        ({}, "draft:1 give:trade_good", "cannot-give"),
        ({}, "draft:1 ask:commodity", "they-cannot-give"),
        ({}, "draft:1 promise:abstain", "no-such-promise"),
    ],
)
def test_a_refusal_names_its_cause(sol, moves, cause):
    t = imperium(
        seat("sol", **{"units": HOME, **sol}), seat("hacan", passed=True), seat("xxcha", passed=True)
    )
    *legal, illegal = moves.split()
    t.sol.does(*legal)
    assert refusal(t.machine, 0, illegal).key == f"ti4-refusal-{cause}"


def test_a_seat_that_is_not_asked_learns_why_it_cannot_trade():
    t = imperium(seat("sol"), seat("hacan"), seat("xxcha"))
    assert refusal(t.machine, 1, "draft:2").key == "ti4-refusal-no-market"


def test_an_objective_that_is_not_met_says_how_far_it_is():
    t = imperium(
        seat("sol", trade_goods=5),
        phase="status",
        objectives=("erect_a_monument", "negotiate_trade_routes", "expand_borders"),
    )
    assert refusal(t.machine, 0, "score:expand_borders").args == {"have": 0, "needed": 6}
    assert refusal(t.machine, 0, "score:monopolize_production").key == "ti4-refusal-not-your-objective"


def test_any_wrong_option_is_refused_alike_whatever_the_others_hold():
    """The options of other moments, and their wrecks, are the likeliest mistakes."""
    random = Random(1)
    machine, _ = Machine.start(RULES, 4, 1, {"max_rounds": 4, "map": "build"})
    mover, met, causes = RandomMover(random), {}, set()
    while not machine.over:
        prompt = random.choice(machine.prompts())
        legal = (*prompt.options, *machine.asides(prompt.seat))
        for option in legal:
            met.setdefault(option.partition(":")[0], []).append(option)
        twin = machine.determinize(prompt.seat, 1)
        for verb in (random.choice(prompt.options).partition(":")[0], random.choice(list(met))):
            other = random.choice(met[verb])
            for option in sorted({other, other.rpartition(":")[0], f"{other}:x", f"{verb}:"} - set(legal)):
                cause = refusal(machine, prompt.seat, option)
                assert refusal(twin, prompt.seat, option) == cause
                causes.add(cause.key)
        machine.apply(*mover(machine))
    assert len(causes) > 15
