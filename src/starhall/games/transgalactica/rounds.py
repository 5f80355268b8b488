"""A round from its income to its clean-up (rulebook, "Przebieg rundy", "Faza porządkowania")."""

from starhall.games.transgalactica.income import pay_income
from starhall.games.transgalactica.scoring import score
from starhall.games.transgalactica.state import Galaxy, step
from starhall.games.transgalactica.tracks import take_token
from starhall.games.transgalactica.turns import begin_turn
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


@step
def begin_round(game: Galaxy, flow: Flow, number: int) -> Steps:
    game.round = number
    flow.tell("round", round=number)
    if stack := game.stacks.get(key := f"round:{number}"):
        game.stacks[key] = ()
        take_token(game, flow, game.order[0], stack[0], "board:rounds")
    return [pay_income(), begin_actions(), clean_up()]


@step
def begin_actions(game: Galaxy, flow: Flow) -> Steps:
    game.stage, game.passes = "actions", 0
    return [begin_turn(game.order[0])]


def military_scores(game: Galaxy) -> list[int]:
    """T23: by seat, if the round ended now."""
    levels = sorted({it.levels["military"] for it in game.players})
    scores = [0] * len(game.players)
    for seat, player in enumerate(game.players if len(levels) > 1 else ()):
        powers = [power for _, power in game.powers(player).get("military_scoring", ())]
        if player.levels["military"] == levels[-1]:
            scores[seat] = (levels[-1] - levels[-2]) * max((it.amount for it in powers), default=1)
        elif player.levels["military"] == levels[0] and not any(it.no_loss for it in powers):
            scores[seat] = levels[0] - levels[1]
    return scores


def next_order(game: Galaxy) -> tuple[Seat, ...]:
    """T24: from last to first, each player who has built goes to the back of its new segment."""
    players = game.players
    stayed = [it for it in game.order if players[it].segment == len(players[it].outposts)]
    moved = [it for it in reversed(game.order) if it not in stayed]
    return tuple(sorted(stayed + moved, key=lambda it: len(players[it].outposts)))


@step
def update_priority(game: Galaxy, flow: Flow) -> Steps:
    before, game.order = game.order, next_order(game)
    for player in game.players:
        player.segment = len(player.outposts)
    if game.order != before:
        flow.tell("priority", order=game.order)
    return ()


@step
def clean_up(game: Galaxy, flow: Flow) -> Steps:
    game.stage, game.placements, game.passes = "cleanup", (), 0
    scores, berths = military_scores(game), len(game.box.panel.crew.spaces)
    for seat in game.order:
        player = game.players[seat]
        if scores[seat]:
            player.vp["military"] = player.vp.get("military", 0) + scores[seat]
            flow.tell("military", seat=seat, vp=scores[seat])
        if player.lieutenant == "placed":
            player.lieutenant = "ready"
        if (extra := player.crew + (player.lieutenant != "none") - berths) > 0:
            player.crew -= extra
            player.pods += extra
            flow.tell("crew_returned", seat=seat, count=extra)
        player.captains, player.ready_crew = game.captains, player.crew
        player.boosts, player.used, player.passed, player.skipping = {}, (), False, False
    if game.round == game.last_round:
        return [finish()]
    if game.mining_token is None and game.mining_stack:
        game.mining_token = flow.chance.take(game.mining_stack)
        flow.tell("mining_shown", mining=game.mining_token)
    flow.tell("standings", round=game.round, scores=tuple(sum(it.vp.values()) for it in game.players))
    return [update_priority(), begin_round(game.round + 1)]


@step
def finish(game: Galaxy, flow: Flow) -> Steps:
    game.stage = "over"
    scores = [score(game, player, with_goal=True) for player in game.players]
    for seat in game.order:
        final = scores[seat]
        flow.reveal(
            "goal_scored", seat=seat, goal=final.goal, goals=game.players[seat].goals, vp=final.goal_vp
        )
    flow.tell("standings", round=game.round, scores=tuple(it.total for it in scores))
    return ()
