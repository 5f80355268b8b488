"""Steps on the four tracks and the trade track (rulebook, "Poziomy na torach", "Handel")."""

from functools import partial

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Effect, TrackId
from starhall.games.transgalactica.obstacles import Obstacle
from starhall.games.transgalactica.rewards import resolve, resolves, triggered
from starhall.games.transgalactica.standing import below_level
from starhall.games.transgalactica.state import Galaxy, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps

_CARDS_AND_PLANETS = ("wealth:", "mission:", "technology:", "planet:")


def step_obstacle(game: Galaxy, player: Player, track: TrackId) -> Obstacle | None:
    spaces, at = game.box.tracks[track].spaces, player.levels[track]
    if at >= len(spaces):
        return Obstacle("top", track)
    need = spaces[at].needs_technology
    return below_level(game, player, "technology", need) if need else None


def unlocked_fleet(game: Galaxy, player: Player) -> tuple[str, ...]:
    return player.fleet[: game.box.fleet_unlocked[player.levels["trade"]]]


def take_token(game: Galaxy, flow: Flow, seat: Seat, token: str, source: Ref) -> None:
    game.players[seat].tokens += (token,)
    flow.tell("token_gained", seat=seat, token=token, source=source)


@step
def climb(game: Galaxy, flow: Flow, seat: Seat, track: TrackId, source: Ref) -> Steps:
    """One step, with all that its space gives (T12 to T15)."""
    player, spaces = game.players[seat], game.box.tracks[track].spaces
    if obstacle := step_obstacle(game, player, track):
        flow.tell("step_lost", seat=seat, track=track, need=obstacle.need)
        return ()
    space, here = spaces[player.levels[track]], f"track:{track}"
    player.levels[track] = space.level
    flow.tell("advanced", seat=seat, track=track, level=space.level, source=source)
    steps: list[Step] = []
    if space.holds == "development_marker":
        player.markers += 1
        flow.tell("marker_gained", seat=seat)
    elif space.holds == "fleet_token":
        token = unlocked_fleet(game, player)[-1]
        flow.tell("fleet_unlocked", seat=seat, fleet=token)
        steps += resolve(seat, game.box.fleet[token].effects, f"fleet:{token}")
    if space.tokens is not None:
        if stack := game.stacks[key := f"{track}:{space.level}"]:
            game.stacks[key] = stack[1:]
            take_token(game, flow, seat, stack[0], here)
        else:
            steps += resolve(seat, space.tokens.when_empty, here)
    steps += resolve(seat, space.reward, here)
    if space.level == 1 or space.income != spaces[space.level - 2].income:
        steps += resolve(seat, space.income, here)
    if track == "production":
        steps += triggered(game, seat, "production_step")
    elif track == "military":
        steps += triggered(game, seat, "military_step")
        for other in game.order if source.startswith(_CARDS_AND_PLANETS) else ():
            steps += triggered(game, other, "any_military_step_from_card_or_planet")
    return steps


def _open_tracks(game: Galaxy, seat: Seat, effect: Effect) -> list[TrackId]:
    return [it for it in dict.fromkeys(effect.tracks) if not step_obstacle(game, game.players[seat], it)]


@resolves("advance", _open_tracks)
@step
def advance(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    options = {f"track:{it}": it for it in _open_tracks(game, seat, effect)}
    if not options:
        return () if effect.optional else [climb(seat, effect.tracks[0], source)]
    ask = partial(offer, flow) if effect.optional else flow.ask_openly
    option = ask(seat, "track", list(options), source=source, steps=effect.steps)
    return [climb(seat, options[option], source) for _ in range(effect.steps)] if option else ()


@resolves("boost")
@step
def boost(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    boosts = game.players[seat].boosts
    for track in effect.tracks:
        boosts[track] = boosts.get(track, 0) + effect.steps
        flow.tell("boosted", seat=seat, track=track, steps=effect.steps)
    return ()
