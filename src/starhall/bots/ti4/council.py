"""Voting: for what, and with how many planets."""

from math import exp

from starhall.bots.ti4.answering import answers, best, noun
from starhall.bots.ti4.interests import backing_worth, interest
from starhall.bots.ti4.position import Position, remembered
from starhall.games.ti4.agenda_phase import ABSTAIN, council, tally, votes_available
from starhall.games.ti4.economy import exhausted_planets, purse
from starhall.games.ti4.outcomes import outcomes
from starhall.kernel.records import DONE, Prompt, Seat

RIDERS = {
    "construction_rider": 4.0,
    "diplomacy_rider": 2.0,
    "leadership_rider": 6.5,
    "politics_rider": 5.0,
    "technology_rider": 6.0,
    "trade_rider": 5.0,
    "warfare_rider": 4.0,
}


def reward(at: Position, rider: str) -> float:
    return at.point if rider == "imperial_rider" else RIDERS.get(rider, 0.0)


@remembered
def stakes(at: Position) -> dict[str, float]:
    """Each outcome of the agenda on the floor, with the riders that it would pay."""
    agenda = council(at.game).agenda
    found = {it: interest(at, agenda, it) for it in outcomes(at.game, agenda)}
    for effect in at.game.effects:
        if effect.target in found and effect.seat is not None:
            found[effect.target] -= at.enmity(effect.seat) * reward(at, effect.source)
    return found


def yet_to_vote(at: Position) -> list[Seat]:
    voted = {it.seat for it in council(at.game).votes}
    return [other for other in at.rivals if other not in voted and votes_available(at.game, other)]


def is_first_agenda(at: Position) -> bool:
    """Planets are readied just before the phase, so only a vote on an earlier agenda has spent any."""
    voted = {it.seat for it in council(at.game).votes}
    return not any(exhausted_planets(it) for seat, it in enumerate(at.game.players) if seat not in voted)


@remembered
def expected_votes(at: Position) -> tuple[dict[str, float], float]:
    """Those cast, and those to come if each rival votes as the bot would in their place. Then the doubt."""
    agenda, cast = council(at.game).agenda, tally(at.game)
    votes, unknown = {it: float(cast[it]) for it in stakes(at)}, 0.0
    for other in yet_to_vote(at):
        theirs = Position(at.game, other, at.level, at.random)
        weight = 0.6 * votes_available(at.game, other)
        # Their goals are partly secret, so an objective's election is not guessed at.
        if not next(iter(votes)).startswith(("objective:", "law:")) and agenda != "new_constitution":
            votes[max(votes, key=lambda it: interest(theirs, agenda, it))] += weight
        unknown += weight
    return votes, 0.4 + 0.25 * unknown


def chances(at: Position, outcome: str | None = None, number: float = 0) -> dict[str, float]:
    """Of each outcome, if these votes were added."""
    votes, doubt = expected_votes(at)
    totals = {it: n + (number if it == outcome else 0) for it, n in votes.items()}
    most = max(totals.values())
    weights = {it: exp((n - most) / doubt) for it, n in totals.items()}
    whole = sum(weights.values())
    return {it: weight / whole for it, weight in weights.items()}


def outlook(at: Position, outcome: str | None = None, number: float = 0) -> float:
    """What the agenda is worth to the bot, if these votes were added."""
    return sum(chance * stakes(at)[it] for it, chance in chances(at, outcome, number).items())


def ballot_worth(at: Position, outcome: str, number: int) -> float:
    """Of the bot's own votes. Those on the first agenda are missed on the second."""
    own = backing_worth(at, council(at.game).agenda, outcome, chances(at, outcome, number)[outcome])
    spent = 0.06 * number + 0.8 * (number >= votes_available(at.game, at.seat))
    missed = spent if is_first_agenda(at) and not at.has("representative_government") else 0.0
    return outlook(at, outcome, number) - outlook(at) + own - missed


@remembered
def best_ballot(at: Position) -> tuple[float, str]:
    most, worths = votes_available(at.game, at.seat), stakes(at)
    liked = sorted(worths, key=lambda it: -worths[it])[:8]
    leading = sorted(worths, key=lambda it: -chances(at)[it])[:2] if len(worths) > 8 else []
    return max(
        (ballot_worth(at, it, number) + 0.01 * worths[it], it)
        for it in (*liked, *leading)
        for number in {most, (most + 1) // 2, min(most, 2)}
    )


@answers("vote")
def vote(at: Position, prompt: Prompt) -> str:
    worth, outcome = best_ballot(at)
    return f"vote:{outcome}" if worth > 0 else ABSTAIN


@answers("cast_votes")
def cast_votes(at: Position, prompt: Prompt) -> str:
    outcome, cast = prompt.context["outcome"], prompt.context["votes"]
    influence = purse(at.game, at.seat, "influence")
    left = sorted((it for it in prompt.options if it != DONE), key=lambda it: influence.get(noun(it), 0))
    if not cast or not left:
        return (left or [DONE])[0]
    if not is_first_agenda(at):
        return left[-1]
    totals = [cast + sum(influence.get(noun(it), 0) for it in left[:n]) for n in range(len(left) + 1)]
    return DONE if max(totals, key=lambda it: ballot_worth(at, outcome, it)) == cast else left[0]


@answers("break_tie")
def break_tie(at: Position, prompt: Prompt) -> str:
    return best(prompt, stakes(at).__getitem__)


@answers("return_agenda")
def return_agenda(at: Position, prompt: Prompt) -> str:
    """On top goes what the bot stands to gain from."""

    def promise(agenda: str) -> float:
        worths = [interest(at, agenda, it) for it in outcomes(at.game, agenda)] or [0.0]
        strong = votes_available(at.game, at.seat) >= max(votes_available(at.game, it) for it in at.rivals)
        return 0.5 * max(worths) * strong + sum(worths) / len(worths)

    def worth(option: str) -> float:
        end, _, agenda = option.partition(":")
        return promise(agenda) * (1 if end == "top" else -1)

    return max(prompt.options, key=worth)
