"""Playing action cards and holding votes."""

from itertools import count

from starhall.kernel.chance import Chance
from starhall.kernel.records import events_for
from tests.games.ti4.table import imperium, seat
from tests.suite.guard import unguarded

HARMLESS = "regulated_conscription"
"""An agenda that does nothing if it is voted down."""


def holding(*hand, faction="sol", **more):
    return seat(faction, hand=hand, **more)


def plays(sitter, card, *targets):
    """Also checks that the table could not tell beforehand, so every card's test is one of secrecy too."""
    t = sitter.table
    if t.machine.in_window:
        _check_asked_without(sitter, card)
    told, waiting = len(t.reports), t.machine.waiting_for()
    before = t.machine.view(None) if targets else None
    for option in (f"play:{card}", *targets):
        assert events_for(None, t.reports[told:]) == [], "a card showed before its targets were named"
        assert t.machine.waiting_for() == waiting
        if targets and option is targets[-1]:
            assert t.machine.view(None) == before
        sitter.does(option)
    assert t.reports[told].key == "played", f"{card} needs more targets"


def _check_asked_without(sitter, card):
    """With other cards in every hand, the same seats are asked, and declining sounds the same."""
    real = unguarded(sitter.table.machine)
    deals = (real.determinize(None, seed) for seed in count())
    twin = next(it for it in deals if card not in it.state.secrets[sitter.seat].action_cards)
    asked, told = _all_decline(real)
    asked_of_twin, told_by_twin = _all_decline(twin)
    assert asked_of_twin[-len(asked) :] == asked, f"being asked gives away {card}"
    assert told_by_twin == told


def _all_decline(machine):
    """Until something is told. The dice are fair, as the test may have loaded none."""
    asked, told = [], []
    machine.chance = Chance.from_seed(0, b"declining")
    while machine.in_window and not told:
        [prompt] = machine.prompts()
        asked.append((prompt.seat, prompt.context))
        told = events_for(None, machine.apply(prompt.seat, "pass").reports)
    return asked, told[:1]


def council(*agendas, sol=None, hacan=None, letnev=None, phase="agenda", **table):
    """The agenda phase. Sol is the speaker, so Hacan votes first (2 votes), then Letnev (1), then Sol (2)."""
    seats = seat("sol", **sol or {}), seat("hacan", **hacan or {}), seat("letnev", **letnev or {})
    return imperium(*seats, phase=phase, agendas=dict.fromkeys((*agendas, HARMLESS)), **table)


def votes(sitter, outcome, *planets):
    """With one planet, unless some are named."""
    sitter.does(f"vote:{outcome}")
    sitter.does(*[f"exhaust:{it}" for it in planets] or sitter.options[:1], "done")


def decide(t, outcome):
    """Those who have yet to vote abstain, and the speaker picks the outcome, unless it is the only one."""
    before = len(outcomes(t))
    while len(outcomes(t)) == before:
        assert t.prompt.kind in ("vote", "break_tie")
        t.apply(t.prompt.seat, "abstain" if t.prompt.kind == "vote" else f"vote:{outcome}")
    assert outcomes(t)[before] == outcome


def resolved(agenda, outcome, **table):
    t = council(agenda, **table)
    decide(t, outcome)
    return t


def divided(agenda, outcome, **table):
    """Hacan votes for, Letnev against, and Sol abstains and breaks the tie."""
    t = council(agenda, **table)
    votes(t.hacan, "for", "hercant")
    votes(t.letnev, "against", "wren_terra")
    decide(t, outcome)
    return t


def spent(t):
    return [it.player.exhausted for it in t.seats]


def outcomes(t):
    return [it["outcome"] for it in t.events("outcome")]


def on_the_floor(t):
    return t.state.council.agenda


def goods(t):
    return [it.player.trade_goods for it in t.seats]


def scores(t):
    return [it.points for it in t.seats]


def draft(t, *cards):
    for card in cards:
        t.apply(t.prompt.seat, f"pick:{card}")
