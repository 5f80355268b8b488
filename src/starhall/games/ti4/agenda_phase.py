"""The agenda phase. An outcome is `for`, `against`, or what is elected: `player:2`, `planet:lodor`."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import AGENDAS
from starhall.games.ti4.deals import make_due, settle_due
from starhall.games.ti4.economy import exhausted_planets, purse
from starhall.games.ti4.elimination import eliminate
from starhall.games.ti4.laws import discard_law
from starhall.games.ti4.outcomes import outcomes
from starhall.games.ti4.politics import refill_agenda_deck
from starhall.games.ti4.seats import rivals, speaker_order
from starhall.games.ti4.sheet import expire
from starhall.games.ti4.state import Council, Imperium, Law, Vote, minus, plus, step
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.transactions import close_market
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, Seat
from starhall.kernel.steps import Steps

ABSTAIN = "abstain"

Enactment: TypeAlias = Callable[[Imperium, Flow, str], Steps]
"""Gets what was elected, without its kind. It is run as a step, after a law has come into play."""

ENACTMENTS: dict[tuple[str, str], Enactment] = {}


def outcome_of(agenda: str, outcome: str = "elected") -> Callable[[Enactment], Enactment]:
    """Declares what happens at once when an agenda ends `for`, `against` or with something `elected`."""

    def enter(enactment: Enactment) -> Enactment:
        ENACTMENTS[agenda, outcome] = enactment
        return enactment

    return enter


def council(game: Imperium) -> Council:
    assert game.council is not None
    return game.council


def voters(game: Imperium, outcome: str) -> list[Seat]:
    """From the speaker (AGE-8)."""
    voted = {vote.seat for vote in council(game).votes if vote.outcome == outcome}
    return [seat for seat in speaker_order(game) if seat in voted]


def cast(game: Imperium, flow: Flow, seat: Seat, outcome: str, number: int, extra: bool = False) -> None:
    council(game).votes += (Vote(seat, outcome, number),)
    flow.tell("voted", seat=seat, outcome=outcome, count=number, extra=extra)


@step
def agenda_phase(game: Imperium, flow: Flow) -> Steps:
    if game.custodians:
        return []
    game.phase = "agenda"
    flow.tell("phase", phase="agenda")
    return [window("start_agenda_phase"), reveal_agenda(), reveal_agenda(), end_agenda_phase()]


@step
def reveal_agenda(game: Imperium, flow: Flow) -> Steps:
    """One with no possible outcome is discarded for the next (AGE-6)."""
    for _ in AGENDAS:
        refill_agenda_deck(game, flow, 1)
        if not game.agenda_deck:
            break
        agenda, _seer = game.agenda_deck.pop(0)
        if outcomes(game, agenda):
            game.council = Council(agenda)
            return [debate(agenda)]
        game.agenda_discards = plus(game.agenda_discards, agenda)
        flow.reveal("skipped_agenda", agenda=agenda)
    return []


@step
def debate(game: Imperium, flow: Flow, agenda: str) -> Steps:
    """AGE-1."""
    game.council = Council(agenda)
    flow.reveal("revealed_agenda", agenda=agenda)
    return [
        window("when_agenda_revealed", subject=agenda),
        window("after_agenda_revealed", subject=agenda),
        window("before_vote", subject=agenda),
        open_voting(),
        enact(),
        tidy(),
        window("after_agenda_outcome", subject=agenda),
        close_agenda(),
    ]


@step
def replace_agenda(game: Imperium, flow: Flow) -> Steps:
    """A law that was being voted on again is discarded too (AGE-11)."""
    agenda = council(game).agenda
    flow.tell("replaced_agenda", agenda=agenda)
    if agenda in game.laws:
        discard_law(game, flow, agenda)
    _clear_floor(game)
    flow.unwind(close_agenda)
    return [tidy(), reveal_agenda()]


@step
def open_voting(game: Imperium, flow: Flow) -> Steps:
    if council(game).outcome is not None:
        return [declare_outcome()]
    ballots = [call_on(seat) for seat in (*rivals(game, game.speaker), game.speaker)]
    return [*ballots, window("after_speaker_vote", subject=council(game).agenda), count_votes()]


def votes_available(game: Imperium, seat: Seat) -> int:
    if modifiers.cannot_vote(game, seat):
        return 0
    return 1 if modifiers.has_one_vote(game, seat) else sum(purse(game, seat, "influence").values())


@step
def call_on(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    if votes_available(game, seat):
        make_due(game, seat, "vote")
    return [vote(seat)]


@step
def vote(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """A planet gives all its influence or none, and trade goods buy no votes (AGE-2)."""
    agenda, available = council(game).agenda, votes_available(game, seat)
    promised = game.due.promise if game.due else None
    one_vote = modifiers.has_one_vote(game, seat)
    options = [*(f"vote:{it}" for it in outcomes(game, agenda)), ABSTAIN]
    answer = promised or (
        flow.ask(seat, "vote", options, agenda=agenda, votes=available, one_vote=one_vote)
        if available
        else ABSTAIN
    )
    if answer == ABSTAIN:
        settle_due(game)
        council(game).votes += (Vote(seat, None, 0),)
        flow.tell("abstained", seat=seat, able=bool(available))
        return []
    outcome, number = answer.removeprefix("vote:"), 1
    if not one_vote:
        influence = purse(game, seat, "influence")
        planets = list(influence) if promised else _ask_planets(flow, seat, outcome, influence)
        game.players[seat].exhausted = plus(game.players[seat].exhausted, *planets)
        number = sum(influence[planet] for planet in planets)
    settle_due(game)
    cast(game, flow, seat, outcome, number)
    return [window("after_own_vote", seat=seat, subject=agenda)]


def _ask_planets(flow: Flow, seat: Seat, outcome: str, influence: dict[str, int]) -> list[str]:
    picked: list[str] = []
    while True:
        options = [f"exhaust:{planet}" for planet in influence if planet not in picked]
        about = {"outcome": outcome, "votes": sum(influence[it] for it in picked), "picked": tuple(picked)}
        answer = flow.ask(seat, "cast_votes", [*options, DONE] if picked else options, **about)
        if answer == DONE:
            return picked
        picked.append(answer.removeprefix("exhaust:"))


def tally(game: Imperium) -> Counter[str]:
    totals: Counter[str] = Counter()
    for it in council(game).votes:
        if it.outcome is not None:
            totals[it.outcome] += it.count
    return totals


@step
def count_votes(game: Imperium, flow: Flow) -> Steps:
    """The speaker settles a tie, or picks any outcome if nobody voted (AGE-5)."""
    floor, totals = council(game), tally(game)
    most = max(totals.values(), default=0)
    tied = [f"vote:{it}" for it in outcomes(game, floor.agenda) if totals[it] == most]
    floor.outcome = flow.ask_openly(game.speaker, "break_tie", tied, agenda=floor.agenda).removeprefix(
        "vote:"
    )
    if len(tied) > 1:
        flow.tell("broke_tie", seat=game.speaker, outcome=floor.outcome)
    return [declare_outcome()]


@step
def declare_outcome(game: Imperium, flow: Flow) -> Steps:
    floor = council(game)
    kind, _, elected = (floor.outcome or "").partition(":")
    flow.tell("outcome", agenda=floor.agenda, outcome=floor.outcome)
    return [window("when_elected", seat=int(elected), subject=floor.agenda)] if kind == "player" else []


@step
def enact(game: Imperium, flow: Flow) -> Steps:
    floor = council(game)
    agenda = AGENDAS[floor.agenda]
    kind, _, elected = (floor.outcome or "").partition(":")
    effect = carry_out(agenda.id, "elected" if elected else kind, elected)
    if agenda.kind == "law" and kind != "against":
        law = Law(
            seat=int(elected) if kind == "player" else None,
            planet=elected if kind == "planet" else None,
            objective=elected if kind == "objective" else None,
        )
        game.laws[agenda.id] = law
        game.agenda_discards = minus(game.agenda_discards, agenda.id)  # It may be spent in its own revote.
        flow.tell("law_enacted", agenda=agenda.id, outcome=floor.outcome)
    elif agenda.id in game.laws:
        discard_law(game, flow, agenda.id)
        return [tidy(), effect]
    return [effect]


@step
def carry_out(game: Imperium, flow: Flow, agenda: str, outcome: str, elected: str) -> Steps:
    enactment = ENACTMENTS.get((agenda, outcome))
    return enactment(game, flow, elected) if enactment else []


def _clear_floor(game: Imperium) -> None:
    agenda = council(game).agenda
    if agenda not in game.laws and agenda not in game.agenda_discards:
        game.agenda_discards = plus(game.agenda_discards, agenda)
    game.council = None
    expire(game, "agenda")
    close_market(game)


@step
def close_agenda(game: Imperium, flow: Flow) -> Steps:
    """The floor is empty already if the agenda was replaced."""
    if game.council is None:
        return []
    revote = game.council.revote
    _clear_floor(game)
    return [eliminate(), revisit(revote)] if revote else [eliminate()]


@step
def revisit(game: Imperium, flow: Flow, law: str) -> Steps:
    """It counts as newly revealed, so with no possible outcome it makes way for another (AGE-6, AGE-11)."""
    if law not in game.laws:
        return []
    if outcomes(game, law):
        return [debate(law)]
    discard_law(game, flow, law)
    return [tidy(), reveal_agenda()]


@step
def end_agenda_phase(game: Imperium, flow: Flow) -> Steps:
    for player in game.players:
        player.exhausted = minus(player.exhausted, *exhausted_planets(player))
    expire(game, "agenda_phase")
    flow.tell("all_readied")
    return []
